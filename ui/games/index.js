// Every game and mode that the UI can draw. `tsc` fails if Rust's catalogue has a mode that is not here.

/** @import { Game, Mode } from "../play/types.js" */

import { gameOf, modesOf } from "../lib/catalogue.js";
import * as inarow from "./inarow/index.js";
import * as make24 from "./make24/index.js";
import * as twenty48 from "./twenty48/index.js";

export const GAMES = [make24.game, twenty48.game, inarow.game];

/** @type {{ [M in Rust.ModeId]: Mode<M> }} */
const MODES = { ...make24.modes, ...twenty48.modes, ...inarow.modes };

/** @type {<M extends Rust.ModeId>(mode: M) => Mode<M>} */
export const modeById = (mode) => MODES[mode];

/** @param {string} id */
export const gameById = (id) => /** @type {Game} */ (GAMES.find((game) => game.id === id));

/** @param {Rust.ModeId} mode */
export const gameOfMode = (mode) => gameById(gameOf(mode));

/** @param {Game} game */
export const listedModes = (game) =>
  modesOf(game.id).flatMap(({ id, role }) => (role === "listed" ? id : []));

/**
 * The way this game was played last, or its first.
 * @type {(game: Game, home: Rust.Home) => Rust.ModeId}
 */
export const lastMode = (game, { modes }) =>
  listedModes(game).reduce((last, id) =>
    (modes[id].played_at ?? 0) > (modes[last].played_at ?? 0) ? id : last,
  );

/** @typedef {ReturnType<typeof tablesOf>[number]} ScoreTable */

/** @param {Game} game */
export function tablesOf(game) {
  /** @param {Rust.TableInfo} table */
  const words = ({ mode, settings }) => modeById(mode).tableWords?.(settings) ?? { label: "", note: "" };
  const all = modesOf(game.id).flatMap(({ tables }) =>
    tables.map((table) => ({ ...table, ...words(table) })),
  );
  return all.sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}
