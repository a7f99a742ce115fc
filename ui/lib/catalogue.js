// Which modes, options and score tables there are, as Rust tells it.

/** @import { GameInfo, ModeId, ModeInfo, ModeSettings } from "../bindings.js" */

import * as client from "../client.js";

/** @type {GameInfo[]} */
let games = [];

export const loadCatalogue = async () => (games = await client.catalogue());

/** @param {string} [game] Every game's, if none is named. */
export const modesOf = (game) => games.flatMap(({ id, modes }) => (id === (game ?? id) ? modes : []));

/** @param {ModeId} mode */
export const modeInfo = (mode) => /** @type {ModeInfo} */ (modesOf().find(({ id }) => id === mode));

/** @param {ModeId} mode */
export const gameOf = (mode) =>
  /** @type {GameInfo} */ (games.find(({ modes }) => modes.some(({ id }) => id === mode))).id;

/**
 * Each setting with the values on offer. Its words are `option-NAME` and `option-NAME-VALUE`.
 * @template {ModeId} M
 * @param {M} mode
 */
export const optionsOf = (mode) =>
  /** @type {{ [Name in keyof ModeSettings<M>]: ModeSettings<M>[Name][] }} */ (
    Object.fromEntries(modeInfo(mode).options.map(({ name, values }) => [name, values]))
  );
