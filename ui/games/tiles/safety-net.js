// Stands between a key and its slide, and holds a blunder back until the player is sure.

/** @import { Direction, TilesAction, TilesAdvice, TilesVerdict, TilesView } from "../../bindings.js" */
/** @import { Match } from "../match.js" */

import * as api from "../../api.js";

/** @typedef {{ direction: Direction, verdict: TilesVerdict }} Warning */

/**
 * @param {Match<TilesView, TilesAction>} match
 * @param {(warning: Warning) => void} warn
 */
export function safetyNet(match, warn) {
  let warnings = 0;
  /** @type {{ revision: number, advice: Promise<TilesAdvice | null> } | null} */
  let sight = null;

  /** Weighs the moves of this board, once. Begun while the player thinks, it spares their key the wait. */
  async function lookAhead() {
    if (!match.game.safety_net || match.signal.aborted) return null;
    const { revision } = match.view;
    if (sight?.revision !== revision)
      sight = { revision, advice: api.advise({ type: "hint" }).catch(() => null) };
    return sight.advice;
  }

  /** @param {Direction} direction */
  async function faultOf(direction) {
    const advice = await lookAhead();
    const choice = advice?.choices.find((choice) => choice?.direction === direction);
    return advice && choice?.grade !== "blunder" ? null : vet(direction);
  }

  return {
    lookAhead,
    /**
     * Slides, through the net when it is on.
     * @param {Direction} direction
     */
    slide(direction) {
      const warningsSeen = warnings;
      match.request(async () => {
        // Keys pressed before a warning showed were meant for after the move that it held back.
        if (warningsSeen !== warnings) return match.view;
        const verdict = match.game.safety_net && (await faultOf(direction));
        if (!verdict) return api.command({ type: "act", action: { type: "slide", direction } });
        warnings++;
        warn({ direction, verdict });
        return match.view;
      });
    },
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
