// What a game gives the analysis board.

import type { Child } from "../../lib/dom.js";
import type { Reviewer, ReviewHost } from "../reviewer.js";

export interface AnalysisKit<M extends Rust.ModeId> {
  /** The mode that plays on from a position. */
  mode: M;
  /** The extensions of files that are plainly its own. */
  opens: string[];
  /** Those that it can be saved as. Each has the words `save-EXTENSION`. */
  saves: string[];
  board(view: Rust.AnalysisView<M>, host: AnalysisHost<M>): AnalysisBoard<M>;
  /** The position in view, as a start. */
  startAt(view: Rust.AnalysisView<M>): Rust.AnalysisStart<M>;
  /** In place of the usual empty board, such as under the rule that was played last. */
  emptyStart?(usual: Rust.AnalysisStart<M>): Promise<Rust.AnalysisStart<M> | null>;
  /** The board and the form that set a position up. They change `start` in place. */
  setUp(start: Rust.AnalysisStart<M>, finish: SetUpFinish): { area: Node; panel: Node };
  /** For the rules that pasted text may not state. They change `start` in place. */
  pasteFields(start: Rust.AnalysisStart<M>): Child[];
}

/** Makes the set-up's form, with Clear and the button that opens the position. */
export type SetUpFinish = (fields: Child[], clear: () => void) => HTMLFormElement;

export interface AnalysisHost<M extends Rust.ModeId> {
  signal: AbortSignal;
  edit(edit: Rust.AnalysisEdit<M>): Promise<unknown>;
  /** Turns from the coach to the engine. */
  analyse(): void;
  view(): Rust.AnalysisView<M>;
}

export interface AnalysisBoard<M extends Rust.ModeId> {
  area: HTMLElement;
  /** The head of the engine's card. */
  status: HTMLElement;
  /** Its body. */
  lines: HTMLElement;
  /** Above the move list. */
  options: Child[];
  /** The names of the sides whose mistakes can be practised, if there are two. */
  sides?: string[];
  /** `lines` is `null` until the engine has some, or while it is off. */
  draw(view: Rust.AnalysisView<M>, lines: Rust.AnalysisLines<M> | null): void;
  label(label: Rust.AnalysisLabel<M>): Child[];
  /** `null` where the game is over. */
  playFrom(view: Rust.AnalysisView<M>): Rust.ModeSettings<M> | null;
  picture(view: Rust.AnalysisView<M>): HTMLCanvasElement;
  reviewer(view: Rust.ReviewView<M>, host: ReviewHost): Reviewer<Rust.ModeVerdicts<M>>;
}
