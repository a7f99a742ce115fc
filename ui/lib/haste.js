// Keeps a key or a click that was meant for the game from pressing a button that has only just appeared.

import { focusFirst } from "./dom.js";

/** Nobody reads a new panel and answers it sooner. */
const REACTION_MS = 400;
/** For a result that does not come back once it is dismissed. */
export const RESULT_MS = 900;
/** The longest pause of someone who is still typing one answer. */
const TYPING_MS = 2_000;

/** @type {{ panel: Element, until: number } | null} */
let held = null;
let typedAt = -Infinity;

/**
 * Moves the focus to a panel that has appeared, and lets no button be pressed for a moment.
 * @param {Element} panel
 */
export function offer(panel, holdMs = REACTION_MS) {
  focusFirst(panel);
  held = { panel, until: Math.max(held?.until ?? 0, performance.now() + holdMs) };
}

export const isHeld = () => held !== null && held.panel.isConnected && performance.now() < held.until;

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

/**
 * A double click presses once, unless the button is one of a pad, which is there to be pressed again.
 * @param {MouseEvent} event
 */
export function isHastyClick({ target, detail }) {
  // A key's click has no count, and the key was judged already.
  if (detail === 0) return false;
  typedAt = -Infinity;
  const isButton =
    target instanceof Element && target.closest(".button:not(.bar *, .pad *, .rank-pad *, .repeats)");
  return Boolean(isButton) && (detail > 1 || isHeld());
}
