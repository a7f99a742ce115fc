// Stands between a key and its slide, and holds a blunder back until the player is sure.

/** @import { Direction, TilesAction, TilesVerdict, TilesView } from "../../bindings.js" */
/** @import { Match } from "../match.js" */

import * as api from "../../api.js";

/** @typedef {{ direction: Direction, verdict: TilesVerdict }} Warning */

/**
 * @param {Match<TilesView, TilesAction>} match
 * @param {(warning: Warning) => void} warn
 * @returns {(direction: Direction) => void} Slides, through the net when it is on.
 */
export function guardedSlide(match, warn) {
  let warnings = 0;
  return (direction) => {
    const warningsSeen = warnings;
    match.request(async () => {
      // Keys pressed before a warning showed were meant for after the move that it held back.
      if (warningsSeen !== warnings) return match.view;
      const verdict = match.game.safety_net && (await vet(direction));
      if (!verdict) return api.command({ type: "act", action: { type: "slide", direction } });
      warnings++;
      warn({ direction, verdict });
      return match.view;
    });
  };
}

/**
 * A hint that was asked for just before can cancel the check, which must not lose the key.
 * @param {Direction} direction
 * @returns {Promise<TilesVerdict | null>}
 */
function vet(direction) {
  const ask = () => api.advise({ type: "vet", direction });
  return ask().catch(ask);
}
