// Moves through a reviewed game: a move at a time, from moment to moment, or by the graph.

/** @import { Dot } from "./graph.js" */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button, iconButton } from "../widgets/button.js";
import { reviewGraph } from "./graph.js";

export class Stepper {
  /** The position shown: the number of moves played before it. */
  index;
  #last;
  #draw;
  #legend;
  #hasStepped = false;
  /** @type {number[]} */
  #moments = [];
  /** @type {ReturnType<typeof reviewGraph> | null} */
  #graph = null;

  #steps = [
    iconButton("first", t("first-move"), () => this.#step(0), "Home"),
    iconButton("previous", t("previous-move"), () => this.#step(this.index - 1), "ArrowLeft"),
    iconButton("next", t("next-move"), () => this.#step(this.index + 1), "ArrowRight"),
    iconButton("last", t("last-move"), () => this.#step(this.#last), "End"),
  ];
  #previous = button(t("previous-moment"), () => this.#step(this.#earlier ?? this.index), { key: "B" });
  #next = button(t("next-moment"), () => this.#step(this.#later ?? this.index), { key: "N" });
  #bar = h("progress", { value: 0, "aria-label": t("reviewing") });
  #plot = h("div", "plot", h("span", "quiet small", t("reviewing")));

  controls = [h("div", "pad", ...this.#steps), this.#previous, this.#next];
  chart = h("div", "chart", this.#plot, this.#bar);

  /**
   * @param {number} moves
   * @param {(index: number) => void} draw
   */
  constructor(moves, draw, legend = t("graph-legend")) {
    this.#legend = legend;
    this.#last = moves;
    this.index = moves;
    this.#draw = draw;
    this.#bar.max = moves;
  }

  /** @param {number} movesDone */
  showProgress(movesDone) {
    this.#bar.value = movesDone;
  }

  /**
   * Shows the analysis so far.
   * @param {number[]} heights
   * @param {Dot[]} dots
   */
  plot(heights, dots) {
    this.#moments = dots.map((dot) => dot.index);
    this.#graph = reviewGraph(heights, dots, (index) => this.#step(index));
    this.#graph.node.style.width = `${(100 * (heights.length - 1)) / this.#last}%`;
    fill(this.#plot, this.#graph.node, h("span", "legend", this.#legend));
  }

  /** Goes to the first moment, unless the player has gone somewhere already. */
  finish() {
    this.#bar.hidden = true;
    this.show(this.#hasStepped ? this.index : (this.#moments[0] ?? this.#last));
  }

  show(index = this.index) {
    this.index = index;
    this.#graph?.point(index);
    this.#steps.forEach((control, place) => (control.disabled = index === (place < 2 ? 0 : this.#last)));
    [this.#previous.disabled, this.#next.disabled] = [this.#earlier === undefined, this.#later === undefined];
    this.#draw(index);
  }

  get #earlier() {
    return this.#moments.findLast((at) => at < this.index);
  }

  get #later() {
    return this.#moments.find((at) => at > this.index);
  }

  /** @param {number} to */
  #step(to) {
    this.#hasStepped = true;
    this.show(Math.max(0, Math.min(to, this.#last)));
  }
}
