// Every way to ask for a slide: keys, a swipe or drag, and buttons.

import { h, isDialogOpen } from "../../lib/dom.js";
import { isPlain, shortcutFor } from "../../lib/keys.js";
import { t } from "../../lib/words.js";
import { iconButton } from "../../widgets/button.js";
import { extraKeys } from "../../widgets/extra-keys.js";

/**
 * By position, so that WASD is the same four keys on any layout.
 * @type {Record<Rust.Direction, string[]>}
 */
const KEYS = {
  left: ["ArrowLeft", "KeyA", "KeyH"],
  up: ["ArrowUp", "KeyW", "KeyK"],
  down: ["ArrowDown", "KeyS", "KeyJ"],
  right: ["ArrowRight", "KeyD", "KeyL"],
};
const DIRECTIONS = /** @type {Rust.Direction[]} */ (Object.keys(KEYS));
/** As a share of the board's width. */
const SWIPE_LENGTH = 0.06;

/**
 * Listens until `signal` aborts, and returns the buttons. An inert board takes no slides.
 * @param {HTMLElement} board
 * @param {(direction: Rust.Direction) => void} slide
 * @param {AbortSignal} signal
 */
export function steering(board, slide, signal) {
  listenForSwipes(board, slide);
  return h(
    "div",
    "pad",
    ...DIRECTIONS.map((direction) =>
      iconButton(direction, t(`direction-${direction}`), () => slide(direction)),
    ),
    listenForSlides(slide, signal, { isInert: () => board.closest("[inert]") !== null }),
  );
}

/**
 * Returns what lists the keys among the shortcuts.
 * @param {(direction: Rust.Direction) => void} slide
 * @param {AbortSignal} signal
 * @param {{ isInert: () => boolean, needsShift?: boolean }} options `needsShift` leaves the bare arrows free.
 */
export function listenForSlides(slide, signal, { isInert, needsShift }) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { code, target, shiftKey } = event;
    const direction = DIRECTIONS.find((direction) => KEYS[direction].includes(code));
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (!direction || !isPlain(event) || isDialogOpen() || isTyping || isInert()) return;
    // On layouts such as Dvorak, the letter printed on a button can lie on one of these keys.
    if (code.startsWith("Arrow") ? needsShift && !shiftKey : shortcutFor(event)) return;
    event.preventDefault();
    slide(direction);
  }
  document.addEventListener("keydown", onKey, { signal });
  return extraKeys(t("keys-slide"), `${needsShift ? "Shift " : ""}← ↑ → ↓`, "W A S D", "H J K L");
}

/**
 * @param {HTMLElement} board
 * @param {(direction: Rust.Direction) => void} slide
 */
export function listenForSwipes(board, slide) {
  /** @type {PointerEvent | null} */
  let start = null;
  board.addEventListener("pointerdown", (event) => {
    start = event;
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", ({ clientX, clientY, pointerId }) => {
    if (start?.pointerId !== pointerId) return;
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    if (Math.hypot(x, y) < board.clientWidth * SWIPE_LENGTH) return;
    start = null;
    if (Math.abs(x) > Math.abs(y)) slide(x < 0 ? "left" : "right");
    else slide(y < 0 ? "up" : "down");
  });
  for (const end of ["pointerup", "pointercancel"]) board.addEventListener(end, () => (start = null));
}
