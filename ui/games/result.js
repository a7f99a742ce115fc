// What a finished game earned.

/** @import { GameResult, MatchView, Placing } from "../bindings.js" */

import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { formatNumber, t } from "../lib/words.js";
import { button } from "../widgets/button.js";
import { confetti } from "../widgets/confetti.js";
import { icon } from "../widgets/icons.js";
import { challengeName } from "./challenge.js";

/**
 * The match's place in its table. A record is celebrated if it was set just now.
 * @param {MatchView} view
 * @param {boolean} justNow
 */
export function placingLine({ placing, helped, settings }, justNow) {
  if (!placing) return null;
  if (challengeName(settings))
    return h("p", "quiet", t(helped ? "placing-challenge-helped" : "placing-challenge", placing));
  if (helped) return h("p", "quiet", t("placing-helped", placing));
  if (!placing.is_own_best) return h("p", "quiet", t("placing", placing));
  if (justNow) celebrate();
  return recordLine(placing);
}

/**
 * The score that counted, and under it the one that play with help went on to.
 * @param {MatchView} view
 * @param {number} reached
 */
export function finalScore({ result: { points } }, reached) {
  return [
    h("p", "big-score", formatNumber(points ?? reached)),
    points !== null && points !== reached && h("p", "quiet small", t("went-on-to", { points: reached })),
  ];
}

/**
 * Why a result is not simply how the game ended.
 * @param {GameResult} result
 */
export function resultNotes({ points, later, is_helped, is_repeat, try_number }) {
  return [
    try_number !== null && try_number > 1 && t("try-numbered", { number: try_number }),
    is_helped && t(points === null ? "played-with-help" : "before-help"),
    later?.score > (points ?? Infinity) && t("played-on-to", { points: later.score }),
    is_repeat && t("counted-elsewhere"),
  ];
}

/** @param {Placing} placing */
export function recordLine(placing) {
  return h("p", "record", icon("star"), t(placing.rank === 1 ? "record-table" : "record-own", placing));
}

export function celebrate() {
  confetti();
  play("record");
}

/** @param {MatchView} view */
export function scoresButton({ table, settings: { code } }) {
  return button(t("tab-scores"), () => (code ? navigate("code", { code }) : navigate("scores", { table })));
}
