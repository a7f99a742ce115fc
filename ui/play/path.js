// A path of levels, each opened by finishing the one before.

/** @import { Match } from "./match.js" */
/** @import { Mode, PlayDetails } from "./types.js" */

import * as client from "../client.js";
import { gameOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { currentRoute, navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { goOn } from "../widgets/button.js";
import { icon } from "../widgets/icons.js";
import { earnedStars } from "../widgets/stars.js";
import { begin, courseOf, stopName } from "./course.js";
import { ideaChip } from "./idea.js";
import { mayAbandon } from "./match.js";

/**
 * @template {Rust.ModeId} M
 * @param {M} mode
 * @param {Rust.MatchView | null} live
 * @param {NonNullable<Mode<M>["pathStep"]>} describe
 */
export async function levelPath(mode, live, describe) {
  const [levels, { stops }] = await Promise.all([client.path(mode), courseOf(gameOf(mode))]);
  const next = levels.findIndex(({ stars }) => stars === 0) + 1;
  /** @param {number} level */
  async function open(level) {
    if (live && levelOf(live) === level) navigate("play", { mode });
    else if (await mayAbandon(live)) navigate("play", { mode, settings: { level } });
  }
  const steps = levels.flatMap(({ about, stars, is_open }, index) => {
    const [level, words] = [index + 1, describe(about, levels[index - 1]?.about)];
    const lessons = lessonsBefore(stops, mode, level).map(
      ({ about }) => about.type === "lesson" && ideaChip(about.id),
    );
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
      lessons.length > 0 && h("div", "path-lessons", h("span", "quiet small", t("learn-first")), ...lessons),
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
  const [levels, { stops }] = await Promise.all([client.path(mode), courseOf(gameOf(mode))]);
  const isLast = level === levels.length;
  const { from } = /** @type {PlayDetails} */ (currentRoute().details);
  const toPath = () => navigate(from?.name ?? "modes", from?.details ?? { game: gameOf(mode), mode });
  const toNext = () => match.restart({ level: level + 1 });
  const [lesson] = lessonsBefore(stops, mode, level + 1).filter(
    ({ is_done, is_passed }) => !is_done && !is_passed,
  );
  const start = lesson?.start;
  return {
    toPath,
    /** @param {number} stars */
    praise: (stars) => t(isLast ? "path-done" : "level-done", { stars }),
    onward() {
      if (start) return goOn(t("next-stop", { stop: stopName(lesson) }), () => begin(start));
      return isLast ? goOn(t("all-levels"), toPath) : goOn(nextLabel, toNext);
    },
  };
}

/**
 * The lessons that the course has between this level and the one before it.
 * @type {(stops: Rust.StopView[], mode: Rust.ModeId, level: number) => Rust.StopView[]}
 */
function lessonsBefore(stops, mode, level) {
  const end = stops.findIndex(
    ({ about }) => about.type === "levels" && about.mode === mode && about.first === level,
  );
  const before = stops.slice(0, Math.max(end, 0));
  return before.slice(before.map(({ about }) => about.type).lastIndexOf("levels") + 1);
}

/** @typedef {Awaited<ReturnType<typeof levelExits>>} LevelExits */
