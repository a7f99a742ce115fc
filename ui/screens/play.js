/** @import { MatchView } from "../bindings.js" */

import * as api from "../api.js";
import { withConsent } from "../games/consent.js";
import { Match } from "../games/match.js";
import { modeByKind } from "../games/registry.js";
import { navigate } from "../lib/navigation.js";
import { warmUpSound } from "../lib/sound.js";

/**
 * Shows the `view` of a match just started, starts one with `settings`, or continues the one in progress.
 * @param {{ kind: string, settings?: object, view?: MatchView }} details
 * @param {AbortSignal} signal
 */
export async function playScreen(details, signal) {
  const { kind, settings } = details;
  const open = () => (settings ? api.startMatch(kind, settings) : api.continueMatch(kind));
  const view = details.view ?? (await withConsent(open));
  if (!view) return navigate("home").then(() => new Text());
  // Drawing this screen again must continue the match, not start another.
  details.settings = details.view = undefined;
  warmUpSound();
  return modeByKind(kind).screen(new Match(view, signal), details);
}
