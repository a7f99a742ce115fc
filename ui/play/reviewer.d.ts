// What a game gives the review screen, and gets from it.

import type { Child } from "../lib/dom.js";

/** One game's part of the review screen. */
export interface Reviewer<Verdicts> {
  area: HTMLElement;
  moves: number;
  /** The coach and its buttons go under `area`, which leaves the side panel to the whole game. */
  speaksOnStage?: boolean;
  figures?: Child;
  /** Of the graph, if there is one. */
  legend?: string;
  buttons: Child[];
  draw(index: number): unknown;
  take(verdicts: Verdicts): Plot;
}

/** A reviewed game's graph, and the moments on it. */
export interface Plot {
  heights?: number[];
  dots: import("./graph.js").Dot[];
  bands?: import("./graph.js").Band[];
}

/** What the review screen does for it. */
export interface ReviewHost {
  index(): number;
  jump(index: number): void;
  say(subtitle: string, heading: Child[], ...speech: Child[]): void;
  /** Starts a match that leads back here. */
  playOn<M extends Rust.ModeId>(
    mode: M,
    settings: Rust.ModeSettings<M>,
    details?: { opening?: "watch" },
  ): unknown;
}
