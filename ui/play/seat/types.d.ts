// What a game gives a class: the pupil's board, and what the teacher sees of a set.

import type { Child } from "../../lib/dom.js";

type Sheet<G extends Rust.GameId> = Rust.Sets[G]["sheet"];

export interface SeatKit<G extends Rust.GameId> {
  /** Whether an item can be passed over. */
  mayGiveUp: boolean;
  board(
    /** Resolves with the refusal, if the rules refuse it. */
    act: (action: Rust.Sets[G]["action"]) => Promise<Rust.AppError | null>,
    signal: AbortSignal,
  ): SeatBoard<G>;
}

export interface SeatBoard<G extends Rust.GameId> {
  /** It fills the stage. */
  node: HTMLElement;
  /** Under it, while the item is in play. */
  controls?: Child;
  /** Returns what to say under the board. `solution` comes once the pupil may see it. */
  show(task: Rust.Sets[G]["task"], state: { item: number; isOpen: boolean; solution?: Sheet<G> }): string;
}

export interface SetKit<G extends Rust.GameId> {
  /** They change `recipe` in place, and then call `changed`. */
  fields(recipe: Rust.Sets[G]["recipe"], ideas: string[], changed: () => void): Child[];
  /** Of a set for practising one idea. */
  recipeFor?(idea: string, usual: Rust.Sets[G]["recipe"], like: Sheet<G>): Rust.Sets[G]["recipe"];
  /** A few characters that name an item, for the head of a column. */
  label(sheet: Sheet<G>, index: number): string;
  /** It fills the area that it is put in, as each picture below does. */
  picture(sheet: Sheet<G>): Node;
  /** Its solutions, a line each. */
  solutions(sheet: Sheet<G>): string[];
  /** The item and then its solution, a step at a time. */
  steps?(sheet: Sheet<G>): { picture: Node; words: string }[];
  work(work: Rust.Sets[G]["work"]): Child[];
  /** A worksheet and its answers. */
  pages?(title: string, sheets: Sheet<G>[]): Node[];
}
