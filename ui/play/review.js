// The ways into the review screen.

/** @import { Route } from "../lib/navigation.js" */

import * as client from "../client.js";
import { gameOf } from "../lib/catalogue.js";
import { currentRoute, navigate } from "../lib/navigation.js";
import { attempt } from "../widgets/dialog.js";
import { challengePage } from "./challenge.js";
import { withConsent } from "./consent.js";

/**
 * @typedef {object} ReviewDetails
 * @property {{ id: number } | { analysis: number } | { empty: Rust.ModeId }} source A stored game, a saved
 *   analysis, or the empty analysis board of the game that has this mode.
 * @property {Route} from Where Back leads.
 * @property {Rust.ReviewView} [view] Of a game that is already open.
 * @property {number} [place] Where the player was, on coming back.
 * @property {boolean} [isAnalysing] Whether the engine's side was in view then, or the coach's.
 */

/**
 * @param {number} id
 * @param {Route} from
 */
export const openReview = (id, from = currentRoute()) =>
  attempt(async () => {
    const view = await withConsent(() => client.openReview(id));
    if (view) await navigate("review", { source: { id }, from, view });
  });

/** Where Back leads from an analysis. One analysis takes another's place, so they do not pile up. */
function origin() {
  const route = currentRoute();
  const isBoard = route.name === "review" || route.name === "set-up";
  return isBoard ? /** @type {ReviewDetails} */ (route.details).from : route;
}

/**
 * @param {number} id
 * @param {Route} from
 */
export const openAnalysis = (id, from = origin()) => navigate("review", { source: { analysis: id }, from });

/** @param {Rust.ModeId} mode */
export const newAnalysis = (mode) => navigate("review", { source: { empty: mode }, from: origin() });

/**
 * A finished match cannot be returned to, so its review leads to where it was begun from, or to History.
 * @param {Rust.MatchView} view
 */
export function reviewMatch(view) {
  const { id, mode, over } = view;
  const { from } = /** @type {{ from?: Route }} */ (currentRoute().details);
  const after = from ?? challengePage(view) ?? { name: "history", details: { game: gameOf(mode) } };
  return openReview(id, over ? after : { name: "play", details: { mode, from } });
}
