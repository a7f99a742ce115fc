/** @import { Home } from "../bindings.js" */
/** @import { Match } from "./match.js" */
/** @import { Options } from "./options.js" */

import { cards } from "./cards/index.js";
import { row } from "./row/index.js";
import { tiles } from "./tiles/index.js";

/**
 * @typedef {object} Game
 * @property {string} id Names its colour and its words.
 * @property {() => Node} art
 * @property {Mode[]} modes
 * @property {(home: Home, kind: string) => string} status One line for the home screen.
 * @property {() => ScoreTable[]} tables
 * @property {(home: Home) => string} currentTable The table that the last settings play for.
 *
 * @typedef {object} Mode
 * @property {string} kind The kind of match in Rust.
 * @property {Options} options
 * @property {(match: Match<any, any>) => Node} screen
 *
 * @typedef {object} ScoreTable
 * @property {string} id
 * @property {string} label
 * @property {string} note How it is scored.
 * @property {boolean} [tallied] Counts wins, not points.
 */

/** @type {Game[]} */
export const GAMES = [cards, tiles, row];

/** @param {string} id */
export const gameById = (id) => /** @type {Game} */ (GAMES.find((game) => game.id === id));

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
  const playedAt = (mode) => home.kinds[mode.kind]?.played_at ?? 0;
  return game.modes.reduce((last, mode) => (playedAt(mode) > playedAt(last) ? mode : last));
}
