// The buttons that move through a game: a move at a time, to either end, or by itself.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { iconButton } from "../widgets/button.js";
import { icon } from "../widgets/icons.js";

/** A replay takes about this long, within the limits on one move. */
const REPLAY_MS = 45_000;
const MOVE_MS = { least: 150, most: 900 };

/** @typedef {"first" | "previous" | "next" | "last"} Stride */

export class Stepper {
  #go;
  #timer = 0;
  #place = { canGoBack: false, canGoOn: false, moves: 0 };

  #back = [this.#button("first", "Home"), this.#button("previous", "ArrowLeft")];
  #on = [this.#button("next", "ArrowRight"), this.#button("last", "End")];
  #replay = iconButton("play", t("replay"), () => (this.#timer === 0 ? this.#play() : this.stop()), "R");

  node = h("div", "pad", ...this.#back, this.#replay, ...this.#on);

  /**
   * @param {(stride: Stride) => unknown} go
   * @param {AbortSignal} signal
   */
  constructor(go, signal) {
    this.#go = go;
    signal.addEventListener("abort", () => this.stop());
    this.stop();
  }

  /** @param {{ canGoBack: boolean, canGoOn: boolean, moves: number }} place */
  show(place) {
    const { canGoBack, canGoOn } = (this.#place = place);
    for (const control of this.#back) control.disabled = !canGoBack;
    for (const control of this.#on) control.disabled = !canGoOn;
    this.#replay.disabled = !canGoBack && !canGoOn;
    if (!canGoOn) this.stop();
  }

  /** Ends a replay. */
  stop() {
    clearInterval(this.#timer);
    this.#showPlaying(0);
  }

  #play() {
    if (!this.#place.canGoOn) this.#go("first");
    const pace = Math.min(MOVE_MS.most, Math.max(MOVE_MS.least, REPLAY_MS / this.#place.moves));
    this.#showPlaying(setInterval(() => this.#go("next"), pace));
  }

  /** @param {number} timer */
  #showPlaying(timer) {
    const isPlaying = (this.#timer = timer) !== 0;
    if (this.#replay.getAttribute("aria-pressed") === `${isPlaying}`) return;
    this.#replay.setAttribute("aria-pressed", `${isPlaying}`);
    fill(this.#replay, icon(isPlaying ? "pause" : "play"));
  }

  /**
   * @param {Stride} stride
   * @param {string} key
   */
  #button(stride, key) {
    return iconButton(stride, t(`${stride}-move`), () => (this.stop(), this.#go(stride)), key);
  }
}
