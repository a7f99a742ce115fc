import * as client from "../client.js";
import { modeById } from "../games/index.js";
import { navigate } from "../lib/navigation.js";
import { warmUpSound } from "../lib/sound.js";
import { withConsent } from "../play/consent.js";
import { Match } from "../play/match.js";

/**
 * Shows the `view` of a match just started, starts one with `settings`, or continues the one in progress.
 * @param {{ mode: Rust.ModeId, settings?: Rust.ModeSettings, view?: Rust.MatchView, isOver?: boolean } & import("../play/types.js").PlayDetails} details
 * @param {AbortSignal} signal
 */
export async function playScreen(details, signal) {
  const { mode, settings, from } = details;
  // The way back from a lesson can lead to a match that has ended, which must not start another.
  if (details.isOver) return navigate(from?.name ?? "home", from?.details).then(() => new Text());
  const open = () => (settings ? client.startMatch(mode, settings) : client.continueMatch(mode));
  const view = details.view ?? (await withConsent(open));
  if (!view) return navigate("home").then(() => new Text());
  // Drawing this screen again must continue the match, not start another.
  details.settings = details.view = undefined;
  warmUpSound();
  const match = new Match(view, signal);
  signal.addEventListener("abort", () => (details.isOver = match.view.over));
  return modeById(mode).screen(match, details);
}
