// The modes that are played against the computer or another person, with their options.

/** @import { AnyBoard, Five, InarowSize, InarowSummary, ListedMatch, Opponent } from "../../../bindings.js" */
/** @import { Mode } from "../../../play/types.js" */
/** @import { VersusMode } from "../play.js" */

import { optionsOf } from "../../../lib/catalogue.js";
import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { optionChoices } from "../../../play/options.js";
import { labelledChoice } from "../../../widgets/choice.js";
import { numberField } from "../../../widgets/form.js";
import { mark, sizeName } from "../board.js";
import { inarowScreen, opponentOf } from "../play.js";
import { inarowReviewer } from "../reviewer.js";

/** @type {Mode<VersusMode>} */
export const study = { screen: inarowScreen, reviewer: inarowReviewer, describe };

/** @type {Mode<"row">} */
export const ticTacToe = {
  ...study,
  pinned: "3 × 3",
  status({ level }) {
    const beaten = optionsOf("row").opponent[level - 1];
    return beaten ? t("status-row-level", { level: t(`option-opponent-${beaten}`) }) : t("status-row");
  },
  tableWords: ({ opponent }) => smallTable({ width: 3, height: 3 }, opponent),
};

/** @type {Mode<"fiverow">} */
export const five = {
  ...study,
  editor: (settings, { level }) => fiveEditor(settings, level + 1),
  edits: ["strength"],
  status: ({ level }) => t("status-five", { level }),
  tableWords: ({ exact, strength }) => ({
    group: t(exact ? "exactly-five" : "mode-fiverow"),
    label: t("five-level-number", { level: strength }),
    note: t("scoring-row"),
  }),
};

/** @type {Mode<"boardrow">} */
export const anyBoard = {
  ...study,
  editor: boardEditor,
  edits: ["size", "opponent"],
  status: ({ settings }) => sizeName(settings.size),
  tableWords: ({ size, opponent }) => smallTable(size, opponent),
};

/** @type {(size: { width: number, height: number }, opponent: Opponent | null) => { group: string, label: string, note: string }} */
const smallTable = ({ width, height }, opponent) => ({
  group: `${width} × ${height}`,
  label: t(`option-opponent-${opponent}`),
  // On 6 × 5 the first player can force a win.
  note: t(opponent === "perfect" && width === height ? "scoring-row-perfect" : "scoring-row"),
});

/**
 * @param {InarowSummary} summary
 * @param {ListedMatch<VersusMode>} listed
 */
function describe({ moves, squares, is_over, winner, size }, listed) {
  const result = !is_over ? "left" : winner === null ? "draw" : winner === squares ? "win" : "loss";
  return {
    sign: mark(result === "loss" ? "circle" : "square"),
    figure:
      !listed.is_live && t(winner && opponentOf(listed) ? `you-${result}` : "inarow-result", { result }),
    details: [sizeName(size), t("move-count", { count: moves })],
  };
}

/**
 * @param {Five} settings
 * @param {number} open The strongest level that may be played.
 */
function fiveEditor(settings, open) {
  const strengths = optionsOf("fiverow").strength;
  /** @type {[number | null, string][]} */
  const options = strengths.map((strength) => [
    strength,
    strength ? `${strength}` : t("option-opponent-null"),
  ]);
  const levels = labelledChoice(
    t("five-level"),
    options,
    settings.strength,
    (strength) => (settings.strength = strength),
  );
  for (const [index, radio] of [...levels.querySelectorAll("input")].entries())
    radio.disabled = (strengths[index] ?? 0) > open;
  return h("div", "options", levels);
}

/** @param {AnyBoard} settings */
function boardEditor(settings) {
  const { size: presets, opponent: choices } = optionsOf("boardrow");
  const [fields, opponents] = [h("div", "options"), h("div")];
  const preset = presets.find((size) =>
    /** @type {const} */ (["width", "height", "line", "exact"]).every(
      (key) => size[key] === settings.size[key],
    ),
  );
  /** @param {InarowSize | null} chosen */
  function choose(chosen) {
    const size = (settings.size = { ...(chosen ?? settings.size) });
    const numbers = /** @type {const} */ (["width", "height", "line"]).map((name) =>
      numberField(t(`inarow-${name}`), name, size[name], (value) => (size[name] = value)),
    );
    fill(fields, ...(chosen ? [] : [...numbers, ...optionChoices({ exact: [false, true] }, size)]));
    // A board of one's own may be too large to play perfectly.
    /** @type {[Opponent | null, string][]} */
    const names = choices.map((name) => [
      name,
      t(name === "perfect" && !chosen ? "strongest" : `option-opponent-${name}`),
    ]);
    fill(
      opponents,
      labelledChoice(t("option-opponent"), names, settings.opponent, (name) => (settings.opponent = name)),
    );
  }
  choose(preset ?? null);
  /** @type {[InarowSize | null, string][]} */
  const sizes = [...presets, null].map((size) => [size, size ? sizeName(size) : t("own-size")]);
  return h(
    "div",
    "stack",
    h("div", "options", labelledChoice(t("board"), sizes, preset ?? null, choose), opponents),
    fields,
  );
}
