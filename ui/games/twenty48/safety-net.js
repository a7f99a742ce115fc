// Stands between a key and its slide, and holds a blunder back until the player is sure.

/** @import { FreeGame } from "./types.js" */

import * as client from "../../client.js";
import { nullIfMoot } from "../../lib/errors.js";
import { withConsent } from "../../play/consent.js";

/** @typedef {{ direction: Rust.Direction, verdict: Rust.Twenty48Verdict }} Warning */

/**
 * @param {FreeGame} match
 * @param {(warning: Warning) => void} warn
 */
export function safetyNet(match, warn) {
  let warnings = 0;
  /** @type {{ revision: number, suspects: Promise<Rust.Direction[] | null> } | null} */
  let sight = null;

  /** Weighs the moves of this board, once. Begun while the player thinks, it spares their key the wait. */
  async function lookAhead() {
    if (!match.game.safety_net || match.signal.aborted) return null;
    const { revision } = match.view;
    if (sight?.revision !== revision)
      sight = {
        revision,
        suspects: ask({ type: "suspects" }).then((answer) =>
          answer?.type === "suspects" ? answer.value : null,
        ),
      };
    return sight.suspects;
  }

  /** @param {Rust.Direction} direction */
  async function faultOf(direction) {
    const suspects = await lookAhead();
    const answer = (!suspects || suspects.includes(direction)) && (await ask({ type: "vet", direction }));
    return answer && answer.type === "vet" && answer.value;
  }

  return {
    lookAhead,
    /**
     * Slides, through the net when it is on.
     * @param {Rust.Direction} direction
     */
    slide(direction) {
      const warningsSeen = warnings;
      match.request(async () => {
        // Keys pressed before a warning showed were meant for after the move that it held back.
        if (warningsSeen !== warnings) return match.view;
        const verdict = match.game.safety_net && (await faultOf(direction));
        if (!verdict) return client.command({ type: "act", action: { type: "slide", direction } });
        warnings++;
        warn({ direction, verdict });
        return match.view;
      });
    },
  };
}

/**
 * Not through `Match.ask`, which would wait for the very key that is being checked.
 * @param {Rust.Twenty48Question} question
 * @returns {Promise<Rust.Twenty48Answer | null>}
 */
const ask = (question) =>
  withConsent(() => /** @type {Promise<Rust.Twenty48Answer>} */ (client.advise(question))).catch(nullIfMoot);
