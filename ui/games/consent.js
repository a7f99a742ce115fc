import { asAppError } from "../lib/errors.js";
import { t } from "../lib/words.js";
import { confirm } from "../widgets/dialog.js";

/**
 * Asks a solver screen's question. If that would help a live game, the player is told the cost first.
 * @template T
 * @param {(accepted: boolean) => Promise<T>} ask
 * @returns {Promise<T | null>} `null` if the player would rather not.
 */
export async function withConsent(ask) {
  try {
    return await ask(false);
  } catch (thrown) {
    const error = asAppError(thrown);
    if (error.code !== "would_help") throw error;
    return (await confirm(t("error-would_help"), t(`help-cost-${error.kind}`), t("help-accept")))
      ? ask(true)
      : null;
  }
}
