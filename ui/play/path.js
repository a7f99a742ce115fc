// A path of levels, each opened by finishing the one before.

/** @import { Match } from "./match.js" */
/** @import { Mode } from "./types.js" */

import * as client from "../client.js";
import { gameOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { goOn } from "../widgets/button.js";
import { icon } from "../widgets/icons.js";
import { earnedStars } from "../widgets/stars.js";
import { mayAbandon } from "./match.js";

/**
 * @template {Rust.ModeId} M
 * @param {M} mode
 * @param {Rust.MatchView | null} live
 * @param {NonNullable<Mode<M>["pathStep"]>} describe
 */
export async function levelPath(mode, live, describe) {
  const levels = await client.path(mode);
  const next = levels.findIndex(({ stars }) => stars === 0) + 1;
  /** @param {number} level */
  async function open(level) {
    if (live && levelOf(live) === level) navigate("play", { mode });
    else if (await mayAbandon(live)) navigate("play", { mode, settings: { level } });
  }
  const steps = levels.flatMap(({ about, stars, is_open }, index) => {
    const [level, words] = [index + 1, describe(about, levels[index - 1]?.about)];
    const attributes = {
      class: "step",
      title: words.about,
      "aria-label": t(is_open ? "level-label" : "level-locked", { level, stars }),
      disabled: !is_open,
      "data-first": level === next,
      onclick: () => open(level),
    };
    return [
      words.chapter && h("h3", {}, words.chapter),
      h("button", attributes, level, is_open ? earnedStars(stars) : icon("lock")),
    ];
  });
  return h("div", "path", ...steps);
}

/** @param {{ settings: unknown }} match Of a mode that is a path. */
export const levelOf = ({ settings }) => /** @type {Rust.PathLevel} */ (settings).level;

/** @param {{ level: number }} standing */
export const pathStatus = ({ level }) => t("status-stars", { count: level });

/**
 * The ways out of one level of a path.
 * @param {Match<any>} match
 */
export async function levelExits(match, nextLabel = t("next-level")) {
  const [{ mode }, level] = [match.view, levelOf(match.view)];
  const isLast = level === (await client.path(mode)).length;
  const toPath = () => navigate("modes", { game: gameOf(mode), mode });
  const toNext = () => match.restart({ level: level + 1 });
  return {
    toPath,
    /** @param {number} stars */
    praise: (stars) => t(isLast ? "path-done" : "level-done", { stars }),
    onward: () => (isLast ? goOn(t("all-levels"), toPath) : goOn(nextLabel, toNext)),
  };
}

/** @typedef {Awaited<ReturnType<typeof levelExits>>} LevelExits */
