// The ways into the review screen.

/** @import { Route } from "../lib/navigation.js" */

import * as client from "../client.js";
import { gameOf } from "../lib/catalogue.js";
import { currentRoute, navigate } from "../lib/navigation.js";
import { attempt } from "../widgets/dialog.js";
import { challengePage } from "./challenge.js";
import { withConsent } from "./consent.js";

/** @typedef {{ id: number } | Rust.MatchSetup} Source A stored game, or one from elsewhere that settings hold. */

/** @param {Source} source */
export const openSource = (source) =>
  "id" in source ? client.openReview(source.id) : client.openRecord(source.mode, source.settings);

/**
 * Rejects if the game cannot be opened.
 * @param {Source} source
 * @param {Route} from Where Back leads.
 */
export async function enterReview(source, from = currentRoute()) {
  const view = await withConsent(() => openSource(source));
  if (view) await navigate("review", { source, from, view });
}

/**
 * @param {number} id
 * @param {Route} [from]
 */
export const openReview = (id, from) => attempt(() => enterReview({ id }, from));

/**
 * @param {number} id
 * @param {Route} [from]
 */
export const openAnalysis = (id, from) => attempt(() => enterReview({ analysis: id }, from));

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
