/** @import { Match } from "./match.js" */

import * as client from "../client.js";
import { whenChanged } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "../widgets/button.js";

/** Lets a player see their own move land before the reply. */
const REPLY_DELAY_MS = 350;

/**
 * Asks for the computer's move when it is due. The button shows only if saving that move failed.
 * @param {Match<any>} match
 */
export function createReplier(match, delayMs = REPLY_DELAY_MS) {
  let timer = 0;
  const whenDueChanges = whenChanged();
  const retry = button(t("try-again"), ask, { look: "primary" });
  retry.hidden = true;

  async function ask() {
    retry.hidden = true;
    retry.hidden = (await match.think(client.computerMove)) || !match.view.computer_to_move;
  }

  return {
    retry,
    replyIfDue() {
      // A pause puts the move off, with no change to the log.
      whenDueChanges([match.view.revision, match.view.computer_to_move], () => {
        clearTimeout(timer);
        if (match.view.computer_to_move) timer = setTimeout(ask, delayMs);
      });
    },
  };
}
