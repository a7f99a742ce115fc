// A path of levels, each opened by finishing the one before.

/** @import { Home, MatchView } from "../bindings.js" */
/** @import { Match } from "./match.js" */

import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { goOn } from "../widgets/button.js";
import { icon } from "../widgets/icons.js";
import { earnedStars } from "../widgets/stars.js";
import { mayAbandon } from "./match.js";

/**
 * @param {Home} home
 * @param {string} kind
 */
export function starsOn({ levels }, kind) {
  return Object.entries(levels).reduce(
    (sum, [track, stars]) => sum + (track.startsWith(`${kind}.`) ? (stars ?? 0) : 0),
    0,
  );
}

/**
 * @param {Home} home
 * @param {string} kind
 * @param {{ chapter: string | null, about: string, isAlwaysOpen?: boolean }[]} levels A level with a `chapter` starts one.
 */
export function levelPath(home, kind, levels) {
  /** @param {number} level */
  const starsOf = (level) => home.levels[`${kind}.${level}`] ?? 0;
  const next = levels.findIndex((_, index) => starsOf(index + 1) === 0) + 1;
  const steps = levels.flatMap(({ chapter, about, isAlwaysOpen }, index) => {
    const level = index + 1;
    const isOpen = isAlwaysOpen || level === 1 || starsOf(level - 1) > 0;
    const attributes = {
      class: "step",
      title: about,
      "aria-label": t(isOpen ? "level-label" : "level-locked", { level, stars: starsOf(level) }),
      disabled: !isOpen,
      "data-first": level === next,
      onclick: () => open(home.kinds[kind].live, kind, level),
    };
    return [
      chapter && h("h3", {}, chapter),
      h("button", attributes, level, isOpen ? earnedStars(starsOf(level)) : icon("lock")),
    ];
  });
  return h("div", "path", ...steps);
}

/**
 * @param {MatchView | null} live
 * @param {string} kind
 * @param {number} level
 */
async function open(live, kind, level) {
  if (live?.settings.level === level) navigate("play", { kind });
  else if (await mayAbandon(live)) navigate("play", { kind, settings: { level } });
}

/**
 * The ways out of one level of a path.
 * @param {Match<any, any>} match
 * @param {string} game
 * @param {() => Promise<unknown[]>} listLevels
 */
export async function levelExits(match, game, listLevels, nextLabel = t("next-level")) {
  const { kind, settings } = match.view;
  const isLast = settings.level === (await listLevels()).length;
  const toPath = () => navigate("modes", { game, kind });
  const toNext = () => match.restart({ level: settings.level + 1 });
  return {
    toPath,
    /** @param {number} stars */
    praise: (stars) => t(isLast ? "path-done" : "level-done", { stars }),
    onward: () => (isLast ? goOn(t("all-levels"), toPath) : goOn(nextLabel, toNext)),
  };
}

/** @typedef {Awaited<ReturnType<typeof levelExits>>} LevelExits */
