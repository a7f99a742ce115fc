import * as client from "../client.js";
import { asAppError } from "./errors.js";

/**
 * Has the coach go through the games that it has not seen yet, for as long as a screen shows.
 * @param {AbortSignal} signal
 * @param {(mistakesDue: number) => unknown} hear After each batch.
 * @returns {Promise<boolean>} Whether there was anything to learn, and the screen still shows.
 */
export async function collectFindings(signal, hear = () => {}) {
  for (let batches = 0; !signal.aborted; batches++) {
    // What could not be saved now is gone through again on the next visit.
    const due = await client.collectFindings().catch((thrown) => void asAppError(thrown));
    if (typeof due !== "number") return batches > 0 && !signal.aborted;
    if (!signal.aborted) await hear(due);
  }
  return false;
}
