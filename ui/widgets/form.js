/** @import { Attributes, Child } from "../lib/dom.js" */

import { h } from "../lib/dom.js";
import { asAppError, explain } from "../lib/errors.js";
import { shake } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { actions } from "./button.js";

/** A fault that the form finds itself, already in words. */
export class Refusal extends Error {}

/** @param {Attributes} attributes */
export function textInput(attributes) {
  const defaults = { type: "text", autocomplete: "off", spellcheck: "false", onpaste: pasteAsOneLine };
  return h("input", { ...defaults, ...attributes });
}

/** @param {Attributes} attributes */
export const textArea = (attributes, text = "") =>
  h("textarea", { spellcheck: "false", ...attributes }, text);

/**
 * A text box would join pasted lines with nothing between them.
 * @param {ClipboardEvent} event
 */
function pasteAsOneLine(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!/[\r\n]/.test(text)) return;
  event.preventDefault();
  document.execCommand("insertText", false, text.trim().replace(/[\r\n]+/g, " "));
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {string} [note]
 */
export function field(label, input, note) {
  return h("label", "field", h("span", "label", label), input, note && h("span", "quiet small", note));
}

/**
 * A field for each named setting, which it changes in place. Its label is the message `PREFIX-NAME`.
 * @type {<Name extends string>(prefix: string, names: Name[], settings: Record<NoInfer<Name>, number>) => HTMLElement[]}
 */
export const numberFields = (prefix, names, settings) =>
  names.map((name) => {
    // What is no whole number is passed on as 0, which Rust refuses with the range that it takes.
    const oninput = () =>
      (settings[name] = Number(input.value.normalize("NFKC").match(/^\s*\d{1,6}\s*$/) ?? 0));
    const input = textInput({ name, value: settings[name], inputmode: "numeric", oninput });
    return field(t(`${prefix}-${name}`), input);
  });

/**
 * A form that shows a refusal above its buttons and keeps what was typed.
 * @param {Child[]} fields
 * @param {Child[]} buttons
 * @param {() => Promise<unknown>} submit
 */
export function form(fields, buttons, submit) {
  const warning = h("p", { class: "warning", role: "alert" });
  let busy = false;
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    warning.textContent = "";
    try {
      await submit();
    } catch (thrown) {
      const error = thrown instanceof Refusal ? thrown : asAppError(thrown);
      warning.textContent = error instanceof Refusal ? error.message : explain(error);
      if ("code" in error && error.code.includes("name")) node.querySelector("input")?.focus();
      warning.scrollIntoView({ block: "nearest" });
      shake(warning);
    }
    busy = false;
  }
  const node = h(
    "form",
    { class: "stack", onsubmit, oninput: () => (warning.textContent = "") },
    ...fields,
    warning,
    actions(...buttons),
  );
  return node;
}
