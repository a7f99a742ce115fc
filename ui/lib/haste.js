// Keeps a key or a click that was meant for the game from pressing a button that has only just appeared.

import { focusFirst } from "./dom.js";

/** Nobody reads a new panel and answers it sooner. */
const REACTION_MS = 400;
/** A shortcut that comes again sooner is a key that bounced. */
const BOUNCE_MS = 300;
/** A pad's buttons are there to be pressed again and again. */
const PRESSED_ONCE = ".button:not(.bar *, .pad *, .rank-pad *, .repeats)";
/** For a result that does not come back once it is dismissed. */
export const RESULT_MS = 900;
/** The longest pause of someone who is still typing one answer. */
const TYPING_MS = 5_000;

/** @type {{ panel: Element, until: number } | null} */
let held = null;
let typedAt = -Infinity;
let pressed = { shortcut: "", until: 0 };

/**
 * Moves the focus to a panel that has appeared, and lets no button be pressed for a moment.
 * @param {Element} panel
 */
export function offer(panel, holdMs = REACTION_MS) {
  focusFirst(panel);
  held = { panel, until: Math.max(held?.until ?? 0, performance.now() + holdMs) };
}

export const isHeld = () => held !== null && held.panel.isConnected && performance.now() < held.until;

export const mayBounce = () => performance.now() < pressed.until;

/**
 * Follows every key, and says whether this one must be dropped.
 * @param {KeyboardEvent} event
 * @param {boolean} isShortcut
 */
export function isHastyKey({ key, target, repeat }, isShortcut) {
  const now = performance.now();
  const isTyping = now - typedAt < TYPING_MS;
  const isLetter = (key.length === 1 && key !== " " && !isShortcut) || key === "Backspace";
  if (isLetter || (key === " " && isTyping)) typedAt = now;
  else if (key !== "Shift" && !repeat) typedAt = -Infinity;

  if (key !== "Enter" && key !== " ") return isShortcut && key.length === 1 && isHeld();
  return !(target instanceof Element && target.matches("input, textarea")) && (isTyping || isHeld());
}

/** @param {MouseEvent} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest(PRESSED_ONCE) : null);

/**
 * Whether this press of the mouse is the second of a double click, or comes too soon after a panel.
 * @param {MouseEvent} event
 */
export const isHastyPress = (event) => buttonOf(event) !== null && (event.detail > 1 || isHeld());

/**
 * Follows every click, by mouse or by key, and says whether this one must be dropped.
 * @param {MouseEvent} event
 */
export function isHastyClick(event) {
  // A key's click has no count.
  const isByKey = event.detail === 0;
  if (!isByKey) typedAt = -Infinity;
  const shortcut = buttonOf(event)?.getAttribute("aria-keyshortcuts");
  if (isByKey ? shortcut === pressed.shortcut && mayBounce() : isHastyPress(event)) return true;
  if (shortcut) pressed = { shortcut, until: performance.now() + BOUNCE_MS };
  return false;
}
