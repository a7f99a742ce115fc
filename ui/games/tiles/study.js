/** @import { StudySettings } from "../../bindings.js" */

import * as api from "../../api.js";
import { navigate } from "../../lib/navigation.js";
import { withConsent } from "../consent.js";

const KIND = "study2048";

/**
 * Plays on from any position, outside the high scores.
 * @param {StudySettings} settings
 * @param {"hint" | "watch"} [opening] What the coach does first.
 */
export async function startStudy(settings, opening) {
  const view = await withConsent(() => api.startMatch(KIND, settings));
  if (view) await navigate("play", { kind: KIND, view, opening });
}
