// A shortcut is a button's `aria-keyshortcuts`, so it works exactly when its button does.

import { isDialogOpen, isUsable } from "./dom.js";
import { isHastyClick, isHastyKey, isHastyPress } from "./haste.js";

/** @param {() => void} showShortcuts */
export function listenForKeys(showShortcuts) {
  addEventListener("keydown", guard, { capture: true });
  // It would move the focus, and with it what Enter does.
  addEventListener("mousedown", (event) => isHastyPress(event) && event.preventDefault(), { capture: true });
  addEventListener("click", (event) => isHastyClick(event) && drop(event), { capture: true });
  addEventListener("keydown", (event) => {
    if (
      event.defaultPrevented ||
      !isPlain(event) ||
      (event.repeat && !event.key.startsWith("Arrow")) ||
      isTyping(event)
    )
      return;
    if (isDialogOpen()) return;
    if (event.key === "?" || event.key === "？") {
      event.preventDefault();
      return showShortcuts();
    }
    const button = shortcutFor(event);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}

/** @param {KeyboardEvent} event */
export function shortcutFor(event) {
  return shortcutButtons().find((button) => button.getAttribute("aria-keyshortcuts") === nameOf(event));
}

/** The buttons that a key would press now. Of two with the same key, the later has it. */
export function shortcutButtons() {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[aria-keyshortcuts]"));
  const usable = [...buttons].filter(isUsable);
  return [...new Map(usable.map((button) => [button.getAttribute("aria-keyshortcuts"), button])).values()];
}

/**
 * Whether a key is meant for the game, not for the system or an input method.
 * @param {KeyboardEvent} event
 */
export function isPlain(event) {
  return !event.ctrlKey && !event.metaKey && !event.altKey && !isComposing(event);
}

/** @param {KeyboardEvent} event */
function guard(event) {
  const reloads = event.key === "F5" || ((event.ctrlKey || event.metaKey) && event.code === "KeyR");
  // A held Enter would answer the next question too, and an input method's Enter only ends its word.
  const strayEnter = event.key === "Enter" && (event.repeat || isComposing(event));
  if (reloads || strayEnter) event.preventDefault();
  else if (isPlain(event) && isHastyKey(event, isShortcut(event))) drop(event);
}

/** @param {KeyboardEvent} event */
const isShortcut = (event) => event.key.length === 1 && !isTyping(event) && shortcutFor(event) !== undefined;

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * WebKit ends the composition before it sends the key, leaving only the code 229 to go by.
 * @param {KeyboardEvent} event
 */
function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/**
 * An empty field marked `data-shortcuts` lets letters through. Once it has text, a letter may be a slip.
 * @param {KeyboardEvent} event
 */
function isTyping({ target, key }) {
  if (target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement) return key !== "Escape";
  if (key === "Enter") return target instanceof HTMLInputElement || target instanceof HTMLButtonElement;
  if (!(target instanceof HTMLInputElement) || target.type === "radio" || key === "Escape") return false;
  return !("shortcuts" in target.dataset) || key.length > 1 || target.value !== "";
}

/**
 * Letters go by what is printed on the key, or by position on a keyboard with no Latin letters.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^\p{L}$/u.test(key) && code.startsWith("Key") ? code.slice("Key".length) : key;
}
