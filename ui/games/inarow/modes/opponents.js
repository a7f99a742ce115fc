// The modes that are played against the computer or another person, with their options.

/** @import { Mode } from "../../../play/types.js" */
/** @import { VersusMode } from "../types.js" */

import { modeInfo, optionsOf } from "../../../lib/catalogue.js";
import { fill, h } from "../../../lib/dom.js";
import { dotted, t } from "../../../lib/words.js";
import { labelledChoice, optionChoices } from "../../../widgets/choice.js";
import { icon } from "../../../widgets/icons.js";
import { mark, ruleChoice, ruleOf, shapeOf, sideName, sizeFields, sizeName } from "../board.js";
import { inarowScreen, opponentOf } from "../play.js";
import { clockName } from "../seats.js";

/** @type {Mode<VersusMode>} */
export const study = { screen: inarowScreen, describe };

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
  editor: (settings, { closed }) => fiveEditor(settings, closed),
  edits: ["strength", "exact", "renju", "swap2", "squares", "clock"],
  status: ({ level, settings }) => dotted(settings.renju && t("renju"), t("status-five", { level })),
  tableWords: ({ exact, renju, strength }) => ({
    group: t(renju ? "renju" : exact ? "exactly-five" : "mode-fiverow"),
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
  edits: ["size", "opponent", "squares", "clock"],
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
function describe({ moves, squares, is_over, winner, size, is_out_of_time, is_colourless }, listed) {
  const result = !is_over ? "left" : winner === null ? "draw" : winner === squares ? "win" : "loss";
  const shape = shapeOf(winner ?? squares, squares, size);
  const isSwap2 = listed.mode === "fiverow" && listed.settings.swap2;
  const verdict = () => {
    if (winner && opponentOf(listed)) return t(`you-${result}`);
    if (winner && isSwap2) return t(result === "win" ? "you-win" : "friend-won");
    return t("inarow-result", { result: winner ? shape : result });
  };
  const colour = sideName(shapeOf(squares, squares, size));
  return {
    sign: is_colourless ? icon("flag") : mark(shape),
    figure: !listed.is_live && verdict(),
    details: [
      ruleOf(size) === "renju" ? dotted(sizeName(size), t("renju")) : sizeName(size),
      isSwap2 && (is_colourless ? t("option-swap2-true") : t("swap2-as", { colour })),
      t("move-count", { count: moves }),
      Boolean(is_out_of_time) && t("clock-on-time"),
    ],
  };
}

/**
 * @param {Rust.Five} settings
 * @param {string[]} closed The tables of the levels that may not be played yet.
 */
function fiveEditor(settings, closed) {
  const [levels, sides] = [h("div"), h("div")];
  const { strength: strengths, swap2 } = optionsOf("fiverow");

  /** Each rule has its own ladder. */
  function showLevels() {
    const shut = modeInfo("fiverow").tables.flatMap((table) => {
      const its = /** @type {Rust.Five} */ (table.settings);
      return closed.includes(table.id) && ruleOf(its) === ruleOf(settings) ? its.strength : [];
    });
    if (shut.includes(settings.strength))
      settings.strength = strengths.filter((level) => level && !shut.includes(level)).at(-1) ?? null;
    const nameOf = (/** @type {number | null} */ level) => (level ? `${level}` : t("option-opponent-null"));
    const pick = (/** @type {number | null} */ level) => (settings.strength = level);
    fill(levels, labelledChoice(t("five-level"), strengths, nameOf, settings.strength, pick));
    for (const [index, radio] of [...levels.querySelectorAll("input")].entries())
      radio.disabled = shut.includes(strengths[index]);
  }

  const showSides = () => fill(sides, sideChoice(settings, settings.swap2 ? "swap2-side" : "five-side"));
  const openings = optionChoices({ swap2 }, settings, (change) => {
    Object.assign(settings, change);
    showSides();
  });
  showLevels();
  showSides();
  const rules = ruleChoice(settings, showLevels);
  return h("div", "options", levels, rules, ...openings, sides, clockChoice("fiverow", settings));
}

/** @type {(mode: "fiverow" | "boardrow", settings: { clock: Rust.TimeControl | null }) => Node} */
function clockChoice(mode, settings) {
  const controls = optionsOf(mode).clock;
  settings.clock = controls.find((control) => clockName(control) === clockName(settings.clock)) ?? null;
  return labelledChoice(
    t("clock-choice"),
    controls,
    clockName,
    settings.clock,
    (to) => (settings.clock = to),
  );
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
  const preset = presets.find(
    (size) =>
      /** @type {const} */ (["width", "height", "line"]).every((key) => size[key] === settings.size[key]) &&
      ruleOf(size) === ruleOf(settings.size),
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
  return h(
    "div",
    "stack",
    h("div", "options", sizes, opponents, sides, clockChoice("boardrow", settings)),
    fields,
  );
}
