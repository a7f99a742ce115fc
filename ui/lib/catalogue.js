// Which modes, options and score tables there are, as Rust tells it.

import * as client from "../client.js";

/** @type {Rust.GameInfo[]} */
let games = [];

export const loadCatalogue = async () => (games = await client.catalogue());

/** @param {string} [game] Every game's, if none is named. */
export const modesOf = (game) => games.flatMap(({ id, modes }) => (id === (game ?? id) ? modes : []));

/** @param {Rust.ModeId} mode */
export const modeInfo = (mode) => /** @type {Rust.ModeInfo} */ (modesOf().find(({ id }) => id === mode));

/** @param {Rust.ModeId} mode */
export const gameOf = (mode) =>
  /** @type {Rust.GameInfo} */ (games.find(({ modes }) => modes.some(({ id }) => id === mode))).id;

/**
 * Each setting with the values on offer.
 * @template {Rust.ModeId} M
 * @param {M} mode
 */
export const optionsOf = (mode) =>
  /** @type {{ [Name in keyof Rust.ModeSettings<M>]: Rust.ModeSettings<M>[Name][] }} */ (
    Object.fromEntries(modeInfo(mode).options.map(({ name, values }) => [name, values]))
  );
