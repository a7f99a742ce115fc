/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "./icons.js" */

import { h, write } from "../lib/dom.js";
import { icon } from "./icons.js";

/** @type {Record<string, string>} */
const KEY_CAPS = { Escape: "Esc", ArrowLeft: "←", ArrowRight: "→" };

/**
 * @typedef {object} ButtonOptions
 * @property {"primary" | "danger" | "link"} [look]
 * @property {string} [key] Its shortcut, as `KeyboardEvent.key` names it.
 * @property {boolean} [first] Takes the focus when it appears.
 * @property {boolean} [disabled]
 * @property {boolean} [repeats] A double click presses it twice.
 */

/**
 * @param {string} label
 * @param {(() => unknown) | "submit"} press
 * @param {ButtonOptions} [options]
 */
export function button(label, press, { look, key, first, disabled, repeats } = {}) {
  return h(
    "button",
    {
      class: `button ${look ?? ""} ${repeats ? "repeats" : ""}`,
      type: press === "submit" ? "submit" : "button",
      onclick: press === "submit" ? null : () => press(),
      "aria-keyshortcuts": key,
      "data-first": first,
      disabled,
    },
    h("span", {}, label),
    key && keyCap(key),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} press
 * @param {string} [key]
 */
export function iconButton(name, label, press, key) {
  const attributes = { class: "button square", type: "button", "aria-label": label, title: label };
  return h("button", { ...attributes, "aria-keyshortcuts": key, onclick: () => press() }, icon(name));
}

/** @param {string} key */
export const keyCap = (key) => h("kbd", { "aria-hidden": "true" }, KEY_CAPS[key] ?? key);

/**
 * @param {HTMLButtonElement} made By `button`.
 * @param {string} label
 */
export function relabel(made, label) {
  write(made.children[0], label);
}

/**
 * The main way on, which takes the focus and which Enter presses.
 * @param {string} label
 * @param {() => unknown} press
 */
export const goOn = (label, press) => button(label, press, { look: "primary", key: "Enter", first: true });

/** @param {...Child} buttons */
export const actions = (...buttons) => h("div", "actions", ...buttons);
