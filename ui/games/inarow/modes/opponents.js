// The modes that are played against the computer or another person, with their options.

/** @import { Mode } from "../../../play/types.js" */
/** @import { VersusMode } from "../play.js" */

import { optionsOf } from "../../../lib/catalogue.js";
import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { labelledChoice } from "../../../widgets/choice.js";
import { mark, ruleChoice, shapeOf, sizeFields, sizeName } from "../board.js";
import { inarowScreen, opponentOf } from "../play.js";
import { inarowReviewer } from "../reviewer.js";

/** @type {Mode<VersusMode>} */
export const study = { screen: inarowScreen, reviewer: inarowReviewer, describe };

/** @type {Mode<"row">} */
export const ticTacToe = {
  ...study,
  startsAtOnce: true,
  status({ level }) {
    const beaten = optionsOf("row").opponent[level - 1];
    return beaten ? t("status-row-level", { level: t(`option-opponent-${beaten}`) }) : t("status-row");
  },
  tableWords: ({ opponent }) => smallTable({ width: 3, height: 3 }, opponent),
};

/** @type {Mode<"fiverow">} */
export const five = {
  ...study,
  startsAtOnce: true,
  editor: (settings, { closed }) => fiveEditor(settings, closed.strength ?? []),
  edits: ["strength", "exact", "squares"],
  status: ({ level }) => t("status-five", { level }),
  tableWords: ({ exact, strength }) => ({
    group: t(exact ? "exactly-five" : "mode-fiverow"),
    label: t("five-level-number", { level: strength }),
    note: t("scoring-row"),
    // After the small boards.
    order: 1,
  }),
};

/** @type {Mode<"boardrow">} */
export const anyBoard = {
  ...study,
  editor: boardEditor,
  edits: ["size", "opponent", "squares"],
  status: ({ settings }) => sizeName(settings.size),
  tableWords: ({ size, opponent }) => smallTable(size, opponent),
};

/** @type {(size: { width: number, height: number }, opponent: Rust.Opponent | null) => { group: string, label: string, note: string }} */
const smallTable = ({ width, height }, opponent) => ({
  group: `${width} × ${height}`,
  label: t(`option-opponent-${opponent}`),
  // On 6 × 5 the first player can force a win.
  note: t(opponent === "perfect" && width === height ? "scoring-row-perfect" : "scoring-row"),
});

/**
 * @param {Rust.InarowSummary} summary
 * @param {Rust.ListedMatch<VersusMode>} listed
 */
function describe({ moves, squares, is_over, winner, size }, listed) {
  const result = !is_over ? "left" : winner === null ? "draw" : winner === squares ? "win" : "loss";
  const shape = shapeOf(winner ?? squares, squares, size);
  return {
    sign: mark(shape),
    figure:
      !listed.is_live &&
      t(winner && opponentOf(listed) ? `you-${result}` : "inarow-result", {
        result: winner ? shape : result,
      }),
    details: [sizeName(size), t("move-count", { count: moves })],
  };
}

/**
 * @param {Rust.Five} settings
 * @param {unknown[]} closed The levels that may not be played yet.
 */
function fiveEditor(settings, closed) {
  const strengths = optionsOf("fiverow").strength;
  const nameOf = (/** @type {number | null} */ level) => (level ? `${level}` : t("option-opponent-null"));
  const levels = labelledChoice(
    t("five-level"),
    strengths,
    nameOf,
    settings.strength,
    (to) => (settings.strength = to),
  );
  for (const [index, radio] of [...levels.querySelectorAll("input")].entries())
    radio.disabled = closed.includes(strengths[index]);
  return h("div", "options", levels, sideChoice(settings, "five-side"), ruleChoice(settings));
}

/**
 * @param {{ squares: Rust.Side }} settings
 * @param {string} words The id of the label, and the start of each side's.
 */
const sideChoice = (settings, words) =>
  labelledChoice(
    t(words),
    optionsOf("row").squares,
    (side) => t(`${words}-${side}`),
    settings.squares,
    (side) => (settings.squares = side),
  );

/** @param {Rust.AnyBoard} settings */
function boardEditor(settings) {
  const { size: presets, opponent: choices } = optionsOf("boardrow");
  const [fields, opponents, sides] = [h("div", "options"), h("div"), h("div")];
  const preset = presets.find((size) =>
    /** @type {const} */ (["width", "height", "line", "exact", "renju"]).every(
      (key) => size[key] === settings.size[key],
    ),
  );
  /** @param {Rust.InarowSize | null} chosen */
  function choose(chosen) {
    const size = (settings.size = { ...(chosen ?? settings.size) });
    fill(fields, ...(chosen ? [] : sizeFields(size)));
    // A board of one's own may be too large to play perfectly.
    const nameOf = (/** @type {Rust.Opponent | null} */ name) =>
      t(name === "perfect" && !chosen ? "strongest" : `option-opponent-${name}`);
    const pick = (/** @type {Rust.Opponent | null} */ name) => (settings.opponent = name);
    fill(opponents, labelledChoice(t("option-opponent"), choices, nameOf, settings.opponent, pick));
    // A board of one's own may have stones in place of squares.
    fill(sides, sideChoice(settings, chosen ? "option-squares" : "own-side"));
  }
  choose(preset ?? null);
  const nameOf = (/** @type {Rust.InarowSize | null} */ size) => (size ? sizeName(size) : t("own-size"));
  const sizes = labelledChoice(t("board"), [...presets, null], nameOf, preset ?? null, choose);
  return h("div", "stack", h("div", "options", sizes, opponents, sides), fields);
}
