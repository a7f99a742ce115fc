/** @import { Home } from "../bindings.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Scale } from "../widgets/chart.js" */
/** @import { Desk, Reviewer } from "./review.js" */
/** @import { Screen } from "../lib/navigation.js" */
/** @import { Match } from "./match.js" */
/** @import { Options } from "./options.js" */

import { cards } from "./cards/index.js";
import { row } from "./row/index.js";
import { tiles } from "./tiles/index.js";

/**
 * @typedef {object} Game
 * @property {string} id Names its colour and its words.
 * @property {(kind?: string) => Node} art
 * @property {Mode[]} modes
 * @property {Tool[]} tools
 * @property {(home: Home, kind: string) => string} status One line for the home screen.
 * @property {() => ScoreTable[]} tables
 * @property {(home: Home) => string} currentTable The table that the last settings play for.
 * @property {{ kind: string, boast: (summary: any) => string }} daily Its challenge, and a result that spoils nothing.
 * @property {string} [codeKind] What its challenge codes start, if it has any.
 * @property {(summary: any, past: { settings: any, is_live: boolean }) => Description} describe For a row of History.
 * @property {(replay: any, desk: Desk) => Reviewer} reviewer
 * @property {Measure[]} measures
 *
 * @typedef {{ sign: Child, figure: Child, details: (string | false)[] }} Description
 *
 * @typedef {object} Measure A chart on the Progress page.
 * @property {string} topic Rust's topics for it start with this.
 * @property {(topic: string) => Scale} scale
 * @property {(topic: string) => string} [variant] Names the board, where each has its own line.
 *
 * @typedef {object} Mode
 * @property {string} kind The kind of match in Rust.
 * @property {(match: Match<any, any>, details: any) => Node | Promise<Node>} screen
 * @property {Options} [options]
 * @property {(settings: any, home: Home) => Node} [editor] For settings that are more than a choice. It changes them in place.
 * @property {(home: Home) => Promise<Node>} [path] Shows levels to pick from, in place of a Start button.
 * @property {boolean} [unlisted] Reached from another mode only.
 * @property {string} [pinned] The label of a button that keeps it one click from home.
 * @property {boolean} [endless] Has one match, which is never started again.
 *
 * @typedef {object} Tool A screen that is no match.
 * @property {string} kind
 * @property {Screen} screen
 *
 * @typedef {object} ScoreTable
 * @property {string} id
 * @property {string} label
 * @property {string} [group] Such as a board size, when a game has tables by two rules.
 * @property {string} note How it is scored.
 * @property {boolean} [tallied] Counts wins, not points.
 */

/** @type {Game[]} */
export const GAMES = [cards, tiles, row];

/** @param {string} id */
export const gameById = (id) => /** @type {Game} */ (GAMES.find((game) => game.id === id));

/** @param {string} kind */
export const gameOfKind = (kind) =>
  /** @type {Game} */ (GAMES.find((game) => game.modes.some((mode) => mode.kind === kind)));

/** @param {string} kind */
export const modeByKind = (kind) =>
  /** @type {Mode} */ (GAMES.flatMap((game) => game.modes).find((mode) => mode.kind === kind));

/**
 * The way this game was played last, or its first.
 * @param {Game} game
 * @param {Home} home
 */
export function lastMode(game, home) {
  /** @param {Mode} mode */
  const playedAt = (mode) => (mode.unlisted ? 0 : (home.kinds[mode.kind].played_at ?? 0));
  return game.modes.reduce((last, mode) => (playedAt(mode) > playedAt(last) ? mode : last));
}
