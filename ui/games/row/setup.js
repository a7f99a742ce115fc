// The options of each way to play in a row.

/** @import { AnyBoardSettings, FiveSettings, Home, RowSize } from "../../bindings.js" */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { labelledChoice } from "../../widgets/choice.js";
import { numberField } from "../../widgets/form.js";
import { optionChoices } from "../options.js";

export const OPPONENTS = ["easy", "normal", "perfect"];
export const STRENGTHS = [1, 2, 3, 4, 5, 6];
export const WHO_STARTS = { squares: ["first", "second"] };
export const TIC_TAC_TOE_OPTIONS = { opponent: [...OPPONENTS, null], ...WHO_STARTS };

/** @type {RowSize[]} */
export const PRESETS = [
  { width: 4, height: 4, line: 4, exact: false },
  { width: 6, height: 5, line: 4, exact: false },
];

/** @param {RowSize} size */
export const sizeName = ({ width, height, line }) => t("row-size", { width, height, line });

/**
 * @param {FiveSettings} settings
 * @param {Home} home
 */
export function fiveEditor(settings, home) {
  const open = 1 + (home.levels["row.five"] ?? 0);
  /** @type {[number | null, string][]} */
  const options = [...STRENGTHS, null].map((strength) => [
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
    radio.disabled = STRENGTHS[index] > open;
  return h("div", "options", levels);
}

/** @param {AnyBoardSettings} settings */
export function boardEditor(settings) {
  const [fields, opponents] = [h("div", "options"), h("div")];
  const preset = PRESETS.find((size) =>
    /** @type {const} */ (["width", "height", "line", "exact"]).every(
      (key) => size[key] === settings.size[key],
    ),
  );
  /** @param {RowSize | null} chosen */
  function choose(chosen) {
    const size = (settings.size = { ...(chosen ?? settings.size) });
    const numbers = /** @type {const} */ (["width", "height", "line"]).map((name) =>
      numberField(t(`row-${name}`), name, size[name], (value) => (size[name] = value)),
    );
    fill(
      fields,
      ...(chosen
        ? []
        : [
            ...numbers,
            ...optionChoices({ exact: [false, true] }, size, (change) => Object.assign(size, change)),
          ]),
    );
    // A board of one's own may be too large to play perfectly.
    /** @type {[any, string][]} */
    const names = [...OPPONENTS, null].map((name) => [
      name,
      t(name === "perfect" && !chosen ? "strongest" : `option-opponent-${name}`),
    ]);
    fill(
      opponents,
      labelledChoice(t("option-opponent"), names, settings.opponent, (name) => (settings.opponent = name)),
    );
  }
  choose(preset ?? null);
  /** @type {[RowSize | null, string][]} */
  const sizes = [...PRESETS, null].map((size) => [size, size ? sizeName(size) : t("own-size")]);
  return h(
    "div",
    "stack",
    h("div", "options", labelledChoice(t("board"), sizes, preset ?? null, choose), opponents),
    fields,
  );
}
