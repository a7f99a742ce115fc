// What the 2048 coach says about a position.

import { h } from "../../lib/dom.js";
import { sentences, t } from "../../lib/words.js";
import { IN_VIEW } from "../../play/frame.js";
import { ideaChip } from "../../play/idea.js";
import { icon } from "../../widgets/icons.js";

/** @type {Rust.Direction[]} */
const DIRECTIONS = ["up", "right", "down", "left"];
/** These are easier to picture by what goes wrong, so their chances are turned round. */
const RISKS = ["survive", "avoid_full_board", "avoid_forced_move"];

/** @param {Rust.Direction} direction */
export const nameOf = (direction) => t(`direction-${direction}`);

/**
 * A chance in words. Only the next new tile is known well enough for "always" and "never".
 * @param {number} chance
 * @param {number} within
 */
function inTen(chance, within) {
  const isCertain = within === 0 && (chance === 0 || chance === 1);
  return t(isCertain ? `chance-${chance}` : "chance-in-ten", { count: Math.round(chance * 10) });
}

/**
 * What a reason counts, and how often it follows the better move and the worse one.
 * @param {Rust.Twenty48Reason} reason
 */
export function tally(reason) {
  const { kind, within } = reason;
  const chances = reason.chances.map((chance) => (RISKS.includes(kind) ? 1 - chance : chance));
  const values = {
    within,
    tile: "tile" in reason ? `${reason.tile}` : "big_tile" in reason ? `${reason.big_tile}` : "",
    cells: "free_cells" in reason ? reason.free_cells : 0,
  };
  const words = chances.map((chance) => inTen(chance, within));
  return { label: t(`benefit-${kind}`, values), values, chances, words };
}

/**
 * @param {Rust.Twenty48Sign} sign
 * @param {Rust.Direction} better
 * @param {Rust.Direction} worse
 */
const signSentence = (sign, better, worse) =>
  t(`sign-${sign.type}`, {
    better: nameOf(better),
    worse: nameOf(worse),
    tile: "tile" in sign ? `${sign.tile}` : "",
    onto: "onto" in sign ? `${sign.onto}` : "",
    next: "next" in sign ? nameOf(sign.next) : "",
    count: "count" in sign ? sign.count : 0,
  });

/**
 * What can be seen at once, and then what follows each move.
 * @param {Rust.Twenty48Reason} reason
 * @param {Rust.Direction} worse
 * @param {Rust.Direction} better
 */
export function reasonSentence(reason, worse, better) {
  const { kind, sign, cells } = reason;
  const { values, words } = tally(reason);
  const isMadeAtOnce = kind === "make_tile" && sign?.type === "joins" && sign.tile * 2 === reason.tile;
  const both = { ...values, better: nameOf(better), worse: nameOf(worse), good: words[0], bad: words[1] };
  return sentences(
    sign ? signSentence(sign, better, worse) : cells.length > 0 && t("sign-parts", values),
    t(isMadeAtOnce ? "reason-made-at-once" : `reason-${kind}`, both),
  );
}

/**
 * @param {Rust.Twenty48Aim} aim
 * @param {Rust.Direction} best
 * @param {boolean} [isKnown] The coming tiles are, as in a level.
 */
export function aimSentence({ sign, next_tile: next }, best, isKnown = false) {
  const coming = next && { tile: `${next.tile}`, within: next.within, good: inTen(next.chance, next.within) };
  return sentences(
    sign && signSentence(sign, best, best),
    coming && t(isKnown ? "aim-known" : "aim-likely", coming),
  );
}

/**
 * The coach's words under a heading, which has the idea beside it.
 * @param {Node} heading
 * @param {Rust.Twenty48Idea | null | undefined} idea
 * @param {...(string | false | null)} paragraphs
 */
export const lessonNote = (heading, idea, ...paragraphs) =>
  h(
    "div",
    { class: "hint-stage tile-note", ...IN_VIEW },
    h("div", "tile-note-head", heading, idea && ideaChip(idea)),
    ...paragraphs.map((text) => text && h("p", {}, text)),
  );

/** @param {Rust.Twenty48Advice} advice */
export function hintNote({ best, why }) {
  const heading = h("strong", {}, t("hint-best", { best: nameOf(best) }));
  if (why.type === "against")
    return lessonNote(heading, why.reason.idea, reasonSentence(why.reason, why.worse, best));
  const other = why.also_fine && t("hint-also-fine", { move: nameOf(why.also_fine) });
  return lessonNote(heading, why.aim.idea, aimSentence(why.aim, best), other);
}

/** @param {Rust.Twenty48Advice} advice */
export const hintMarks = ({ best, why }) =>
  why.type === "against"
    ? { best, worse: why.worse, cells: why.reason.cells }
    : { best, cells: why.aim.cells };

/**
 * The four directions as bars, best first.
 * @param {Rust.Twenty48Advice} advice
 * @param {Rust.Direction | null} [played]
 */
export function directionBars({ best, choices }, played) {
  const rows = DIRECTIONS.map((direction) => ({
    direction,
    bar: direction === best ? 2 : choices.find((choice) => choice?.direction === direction)?.bar,
  }));
  rows.sort((a, b) => (b.bar ?? -1) - (a.bar ?? -1));
  const cells = rows.flatMap(({ direction, bar }) => {
    const note = direction === best ? "best" : direction === played ? "played" : bar === undefined && "stuck";
    return [
      h("span", "bar-name", icon(direction), nameOf(direction)),
      h("span", {
        class: "bar-track",
        "data-grade": direction === best ? "best" : "fine",
        "--length": Math.min(bar ?? 0, 1),
      }),
      h("span", "quiet", note && t(`bar-${note}`)),
    ];
  });
  return h("div", "bars", ...cells);
}

/**
 * The same in one line, which leaves a hint its room during play.
 * @param {Rust.Twenty48Advice} advice
 */
export function directionStrip({ best, choices }) {
  const cells = /** @type {const} */ (["left", "up", "down", "right"]).flatMap((direction) => {
    const bar = choices.find((choice) => choice?.direction === direction)?.bar ?? 0;
    const grade = direction === best ? "best" : "fine";
    return [icon(direction), h("span", { class: "bar-track", "data-grade": grade, "--length": bar })];
  });
  return h("div", { class: "bars strip", "aria-hidden": "true" }, ...cells);
}
