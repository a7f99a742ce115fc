import * as client from "../client.js";
import { asAppError } from "../lib/errors.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { confirm } from "../widgets/dialog.js";

/**
 * Makes a request from outside a game. If it would help a live one, the player is told the cost first.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T | null>} `null` if the player would rather not.
 */
export async function withConsent(request) {
  try {
    return await request();
  } catch (thrown) {
    const error = asAppError(thrown);
    if (error.code !== "would_help") throw error;
    return (await askToHelp(error.mode)) ? withConsent(request) : null;
  }
}

/**
 * True once the player has accepted help in their live game of this mode.
 * @param {Rust.ModeId} mode
 */
export async function askToHelp(mode) {
  const isWanted = await confirm(t("error-would_help"), t(`help-cost-${mode}`), t("help-accept"));
  if (isWanted) await client.acceptHelp(mode);
  return isWanted;
}

/**
 * Starts a match from a given position, and stays on this screen if that is refused.
 * @template {Rust.ModeId} M
 * @param {M} mode
 * @param {Rust.ModeSettings<M>} settings
 * @param {object} [details] For its screen.
 */
export async function playFrom(mode, settings, details) {
  const view = await withConsent(() => client.startMatch(mode, settings));
  if (view) await navigate("play", { ...details, mode, view });
}
