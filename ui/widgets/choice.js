import { h } from "../lib/dom.js";

let groupsMade = 0;

/**
 * A row of options of which one is chosen. Radio buttons underneath give it the arrow keys.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options Each value with its words.
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choice(label, options, chosen, choose) {
  const name = `choice-${++groupsMade}`;
  const radios = options.map(([value, words]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) }),
      h("span", {}, words),
    ),
  );
  return h("div", { class: "choice", role: "radiogroup", "aria-label": label }, ...radios);
}

/**
 * A choice under its label.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function labelledChoice(label, options, chosen, choose) {
  return h("div", "field", h("span", "label", label), choice(label, options, chosen, choose));
}
