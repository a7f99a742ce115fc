// What the 2048 coach says about a position.

import { h } from "../../lib/dom.js";
import { sentences, t } from "../../lib/words.js";
import { icon } from "../../widgets/icons.js";

/** @type {Rust.Direction[]} */
const DIRECTIONS = ["up", "right", "down", "left"];

/** @param {Rust.Direction} direction */
export const nameOf = (direction) => t(`direction-${direction}`);

/**
 * What is wrong with `worse`, next to `better`.
 * @param {Rust.Twenty48Reason} reason
 * @param {Rust.Direction} worse
 * @param {Rust.Direction} better
 */
export function reasonSentence(reason, worse, better) {
  return t(`reason-${reason.type}`, {
    worse: nameOf(worse),
    better: nameOf(better),
    tile: "tile" in reason ? `${reason.tile}` : "",
    percent: "chance" in reason ? Math.max(1, Math.round(reason.chance * 100)) : 0,
  });
}

/** @param {Rust.Twenty48Advice} advice */
export function hintSentence({ best, instead_of, reason }) {
  const hasReason = reason.type !== "other_is_better";
  return sentences(
    reason.type !== "only_move" && t("hint-best", { best: nameOf(best) }),
    hasReason && reasonSentence(reason, instead_of ?? best, best),
  );
}

/**
 * The four directions as bars, best first.
 * @param {Rust.Twenty48Advice} advice
 * @param {Rust.Direction | null} [played]
 */
export function directionBars({ best, choices }, played) {
  const rows = DIRECTIONS.map((direction) => ({
    direction,
    choice: choices.find((choice) => choice?.direction === direction),
  }));
  rows.sort((a, b) => (b.choice?.points ?? -1) - (a.choice?.points ?? -1));
  const cells = rows.flatMap(({ direction, choice }) => {
    const note = direction === best ? "best" : direction === played ? "played" : (choice?.grade ?? "stuck");
    return [
      h("span", "bar-name", icon(direction), nameOf(direction)),
      h("span", {
        class: "bar-track",
        "data-grade": direction === best ? "best" : choice?.grade,
        "--length": choice?.bar ?? 0,
      }),
      h("span", "quiet", t(`bar-${note}`)),
    ];
  });
  return h("div", "bars", ...cells);
}
