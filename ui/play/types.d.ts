// What a game and each of its modes give the shared screens.

import type { Child } from "../lib/dom.js";
import type { Route, Screen } from "../lib/navigation.js";
import type { Scale } from "../widgets/chart.js";
import type { AnalysisKit } from "./analysis/types.js";
import type { Match } from "./match.js";
import type { Reviewer, ReviewHost } from "./reviewer.js";
import type { SetKit } from "./seat/types.js";

export type { Match };

export interface Game {
  /** Names its colour and its words. */
  id: Rust.GameId;
  art(mode?: Rust.ModeId): Node;
  /** Screens that are no match, by name. */
  tools: Record<string, Screen>;
  analysis?: AnalysisKit<any>;
  set: SetKit<any>;
  /** The mode whose table Home shows. */
  leadingMode(home: Rust.Home): Rust.ModeId;
  /** How each of its measures is charted. */
  measures: Record<string, Measure>;
  /** Draws a position of its lessons, small and still. */
  picture(board: any): Node;
}

export interface Measure {
  scale(chart: Rust.Chart): Scale;
  /** Names the board, where each has its own line. */
  variant?(chart: Rust.Chart): string;
}

export interface Mode<M extends Rust.ModeId> {
  screen(match: Match<M>, details: PlayDetails): Node | Promise<Node>;
  /** For a row of History. */
  describe?(summary: Rust.ModeSummary<M>, listed: Rust.ListedMatch<M>): Description;
  /** Of a game that has no analysis board. */
  reviewer?(view: Rust.ReviewView<M>, host: ReviewHost): Reviewer<Rust.ModeVerdicts<M>>;
  /** One line for Home, in place of `status-MODE`. */
  status?(standing: Rust.ModeStanding<M>): string;
  /** For settings that are more than a choice. It changes them in place. */
  editor?(settings: Rust.ModeSettings<M>, standing: Rust.ModeStanding<M>): Node;
  /** The options that the editor shows itself. */
  edits?: string[];
  /** For a path of levels. One with a `chapter` starts one. */
  pathStep?(level: Rust.ModeLevel<M>, before?: Rust.ModeLevel<M>): { chapter: string | null; about: string };
  /** A `group` is such as a board size, and the `note` says how the table is scored. */
  tableWords?(settings: Rust.ModeSettings<M>): {
    label: string;
    group?: string;
    note: string;
    order?: number;
  };
  /** A daily challenge's result, in a form that spoils nothing. */
  boast?(summary: Rust.ModeSummary<M>): string;
  /** Home opens it with one click, past its options. */
  startsAtOnce?: boolean;
}

export type LessonMode = "lesson24" | "lesson2048" | "lessonrow";

/** One game's part of the lesson screen. */
export interface LessonBoard<Board, Move> {
  node: HTMLElement;
  /** The classes of the area around it. */
  look: string;
  controls?: Child;
  /** Where H is taken. */
  hintKey?: string;
  /** `isOpen` says that the player may move. */
  draw(frame: Rust.LessonFrame<Board>, state: { page: number; pointed: Move | null; isOpen: boolean }): void;
  /** What the lesson's words may say of a position. */
  facts?(board: Board): Record<string, string>;
}

export interface PlayDetails {
  /** Where Back leads. */
  from?: Route;
  opening?: "watch";
}

export interface Description {
  sign: Child;
  figure: Child;
  details: (string | false)[];
  score?: number | null;
  /** It could go on, but has run its course. */
  isComplete?: boolean;
}
