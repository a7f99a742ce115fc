import * as api from "../api.js";
import { Match } from "../games/match.js";
import { modeByKind } from "../games/registry.js";

/**
 * Starts a match with `settings`, or continues the one in progress.
 * @param {{ kind: string, settings?: object }} details
 * @param {AbortSignal} signal
 */
export async function playScreen(details, signal) {
  const { kind, settings } = details;
  const view = await (settings ? api.startMatch(kind, settings) : api.continueMatch(kind));
  // Drawing this screen again must continue the match, not start another.
  delete details.settings;
  return modeByKind(kind).screen(new Match(view, signal));
}
