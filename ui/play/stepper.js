// Moves through a reviewed game: a move at a time, by itself, from moment to moment, or by the graph.

/** @import { Plot, Reviewer } from "./types.js" */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button, iconButton } from "../widgets/button.js";
import { icon } from "../widgets/icons.js";
import { reviewGraph } from "./graph.js";

/** A replay takes about this long, within the limits on one move. */
const REPLAY_MS = 45_000;
const MOVE_MS = { least: 150, most: 900 };

export class Stepper {
  /** The position shown: the number of moves played before it. */
  index = 0;
  #first;
  #last;
  #reviewer;
  #hasStepped = false;
  #timer = 0;
  /** @type {number[]} */
  #moments = [];
  /** @type {number | undefined} */
  #opening;
  /** @type {ReturnType<typeof reviewGraph> | null} */
  #graph = null;

  #back = [
    iconButton("first", t("first-move"), () => this.step(0), "Home"),
    iconButton("previous", t("previous-move"), () => this.step(this.index - 1), "ArrowLeft"),
  ];
  #on = [
    iconButton("next", t("next-move"), () => this.step(this.index + 1), "ArrowRight"),
    iconButton("last", t("last-move"), () => this.step(this.#last), "End"),
  ];
  #replay = iconButton("play", t("replay"), () => this.#setPlaying(this.#timer === 0), "A");
  #previous = button(t("previous-moment"), () => this.step(this.#earlier ?? this.index), {
    key: "B",
    repeats: true,
  });
  #next = button(t("next-moment"), () => this.step(this.#later ?? this.index), { key: "N", repeats: true });
  #bar = h("progress", { value: 0, "aria-label": t("reviewing") });
  #plot = h("div", "plot", h("span", "quiet small", t("reviewing")));

  controls = [h("div", "pad", ...this.#back, this.#replay, ...this.#on), this.#previous, this.#next];
  chart = h("div", "chart", this.#plot, this.#bar);

  /**
   * @param {Reviewer<never>} reviewer
   * @param {AbortSignal} signal
   * @param {number} [start] Where the player was, on coming back.
   */
  constructor(reviewer, signal, start) {
    this.#reviewer = reviewer;
    this.#first = reviewer.first ?? 0;
    this.#last = this.#bar.max = reviewer.moves;
    [this.index, this.#hasStepped] = [start ?? this.#last, start !== undefined];
    signal.addEventListener("abort", () => this.#setPlaying(false));
  }

  /** @param {number} movesDone */
  showProgress(movesDone) {
    this.#bar.value = movesDone;
  }

  /**
   * Shows the analysis so far.
   * @param {Plot} analysis
   */
  plot({ heights, dots, bands = [] }) {
    this.#moments = dots.map((dot) => dot.index);
    this.#opening = (dots.find((dot) => !dot.isRivals) ?? dots[0])?.index;
    if (!heights || heights.length < 2) return;
    this.#graph = reviewGraph(heights, dots, bands, (index) => this.step(index));
    this.#graph.node.style.width = `${(100 * (heights.length - 1)) / this.#last}%`;
    fill(this.#plot, this.#graph.node, h("span", "legend", this.#reviewer.legend));
  }

  /** Goes to the player's own first moment, unless they have gone somewhere already. */
  finish() {
    this.#bar.hidden = true;
    this.show(this.#hasStepped ? this.index : (this.#opening ?? this.#last));
  }

  show(index = this.index) {
    this.index = index;
    this.#graph?.point(index);
    for (const control of this.#back) control.disabled = index === this.#first;
    for (const control of this.#on) control.disabled = index === this.#last;
    [this.#previous.disabled, this.#next.disabled] = [this.#earlier === undefined, this.#later === undefined];
    this.#reviewer.draw(index);
  }

  /** @param {number} to */
  step(to) {
    this.#setPlaying(false);
    this.show(Math.max(this.#first, Math.min(to, this.#last)));
  }

  get #earlier() {
    return this.#moments.findLast((at) => at < this.index);
  }

  get #later() {
    return this.#moments.find((at) => at > this.index);
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearInterval(this.#timer);
    [this.#timer, this.#hasStepped] = [0, true];
    this.#replay.setAttribute("aria-pressed", `${isPlaying}`);
    fill(this.#replay, icon(isPlaying ? "pause" : "play"));
    if (!isPlaying) return;
    if (this.index === this.#last) this.show(this.#first);
    const pace = Math.min(MOVE_MS.most, Math.max(MOVE_MS.least, REPLAY_MS / this.#last));
    const advance = () => (this.index + 1 < this.#last ? this.show(this.index + 1) : this.step(this.#last));
    this.#timer = setInterval(advance, pace);
  }
}
