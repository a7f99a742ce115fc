import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

let groupsMade = 0;

/**
 * A row of options of which one is chosen. Radio buttons underneath give it the arrow keys.
 * @type {<const T>(label: string, values: T[], nameOf: (value: T) => string, chosen: T, choose: (value: T) => unknown) => HTMLElement}
 */
export const choice = (label, values, nameOf, chosen, choose) => {
  const name = `choice-${++groupsMade}`;
  const radios = values.map((value) => {
    const radio = h("input", {
      type: "radio",
      name,
      checked: value === chosen,
      onchange: () => choose(value),
    });
    return h("label", {}, radio, h("span", {}, nameOf(value)));
  });
  return h("div", { class: "choice", role: "radiogroup", "aria-label": label }, ...radios);
};

/**
 * A choice under its label.
 * @type {typeof choice}
 */
export const labelledChoice = (label, ...rest) =>
  h("div", "field", h("span", "label", label), choice(label, ...rest));

/** @type {(chosen: Rust.Period, choose: (period: Rust.Period) => unknown) => HTMLElement} */
export const periodChoice = (chosen, choose) =>
  choice(t("period"), ["today", "week", "all"], (period) => t(`period-${period}`), chosen, choose);

/**
 * A choice for each setting. Its words are `option-NAME` and `option-NAME-VALUE`.
 * @param {Record<string, unknown[]>} options Each setting with the values on offer.
 * @param {Record<string, unknown>} settings
 * @param {(change: object) => unknown} [change] By default, it changes the settings in place.
 */
export function optionChoices(options, settings, change = (to) => Object.assign(settings, to)) {
  return Object.entries(options).map(([name, values]) => {
    const nameOf = (/** @type {unknown} */ value) => t(`option-${name}-${value}`);
    return labelledChoice(t(`option-${name}`), values, nameOf, settings[name], (to) =>
      change({ [name]: to }),
    );
  });
}
