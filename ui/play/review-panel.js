// The coach's side of the review screen: its words on the move in view, the graph, and the moments on it.

/** @import { Dot } from "./graph.js" */
/** @import { Plot, Reviewer, ReviewHost } from "./reviewer.js" */

import { listen } from "../api.js";
import * as client from "../client.js";
import { fill, h } from "../lib/dom.js";
import { nullIfMoot } from "../lib/errors.js";
import { shownName } from "../lib/player.js";
import { t } from "../lib/words.js";
import { button } from "../widgets/button.js";
import { reportFailure } from "../widgets/dialog.js";
import { coachCard } from "./frame.js";
import { reviewGraph } from "./graph.js";

export class ReviewPanel {
  /** The position shown: the number of moves played before it. */
  index = 0;
  /** @type {Dot[]} */
  dots = [];
  subtitle = h("span");
  /** @type {ReviewHost["jump"]} */
  #jump;
  /** @type {ReturnType<typeof reviewGraph> | null} */
  #graph = null;
  #bar = h("progress", { value: 0, "aria-label": t("reviewing") });
  #plot = h("div", "plot", h("span", "quiet small", t("reviewing")));
  #previous = button(t("previous-moment"), () => this.#jump(this.#earlier ?? this.index), {
    key: "B",
    repeats: true,
  });
  #next = button(t("next-moment"), () => this.#jump(this.#later ?? this.index), { key: "N", repeats: true });

  /**
   * @param {Rust.ReviewView} view
   * @param {(view: any, host: ReviewHost) => Reviewer<any>} createReviewer
   * @param {Pick<ReviewHost, "jump" | "playOn">} host
   * @param {Node} [stepper] For the coach's card, where the screen has no other place for it.
   */
  constructor(view, createReviewer, host, stepper) {
    const heading = h("span", "verdict-line");
    this.serial = view.serial;
    this.#jump = host.jump;
    this.reviewer = createReviewer(view, {
      ...host,
      index: () => this.index,
      say: (where, title, ...speech) => {
        this.subtitle.textContent = view.player === null ? where : `${shownName(view.player)} · ${where}`;
        fill(heading, ...title);
        coach.say(...speech);
      },
    });
    const { area, buttons, figures, legend, moves, speaksOnStage } = this.reviewer;
    const coach = coachCard([stepper, this.#previous, this.#next, ...buttons], [heading]);
    const whole = h(
      "section",
      "card review-stats",
      figures,
      legend !== undefined && h("div", "chart", this.#plot, this.#bar),
    );
    this.#bar.max = moves;
    this.stage = speaksOnStage ? [area, coach.node] : [area];
    this.side = speaksOnStage ? [whole] : [whole, coach.node];
  }

  /**
   * Has the coach go through the game. Resolves with the player's own first moment, if there is one.
   * @param {() => void} heard Called whenever there are new verdicts to draw.
   * @param {AbortSignal} signal
   */
  async judge(heard, signal) {
    let movesPlotted = 0;
    /** @param {Extract<Rust.SessionEvent, { type: "review" }>} event */
    const hearProgress = ({ serial, done, so_far }) => {
      if (serial !== this.serial) return;
      this.#bar.value = done;
      // A long stage can arrive after the whole.
      if (!so_far || done <= movesPlotted) return;
      movesPlotted = done;
      this.#draw(this.reviewer.take(so_far));
      heard();
    };
    await listen("review", hearProgress, signal);
    const whole = await client
      .judgeReview()
      .catch(nullIfMoot)
      .catch((thrown) => void (signal.aborted || reportFailure(thrown)));
    if (!whole || signal.aborted) return undefined;
    [movesPlotted, this.#bar.hidden] = [Infinity, true];
    this.#draw(this.reviewer.take(whole));
    heard();
    return (this.dots.find((dot) => !dot.isRivals) ?? this.dots[0])?.index;
  }

  show(index = this.index) {
    this.index = index;
    this.#graph?.point(index);
    [this.#previous.disabled, this.#next.disabled] = [this.#earlier === undefined, this.#later === undefined];
    this.reviewer.draw(index);
  }

  /** @param {Plot} plot */
  #draw({ heights, dots, bands = [] }) {
    this.dots = dots;
    if (!heights || heights.length < 2) return;
    this.#graph = reviewGraph(heights, dots, bands, this.#jump);
    this.#graph.node.style.width = `${(100 * (heights.length - 1)) / this.reviewer.moves}%`;
    fill(this.#plot, this.#graph.node, h("span", "legend", this.reviewer.legend));
  }

  get #earlier() {
    return this.dots.findLast(({ index }) => index < this.index)?.index;
  }

  get #later() {
    return this.dots.find(({ index }) => index > this.index)?.index;
  }
}
