// Any game, replayed move by move with the coach's verdicts. A game with an analysis board is shown on that.

/** @import { Route } from "../lib/navigation.js" */
/** @import { ReviewDetails } from "../play/review.js" */
/** @import { ReviewHost } from "../play/reviewer.js" */

import * as client from "../client.js";
import { gameOfMode, modeById } from "../games/index.js";
import { gameOf } from "../lib/catalogue.js";
import { finishFirst, navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { analysisScreen } from "../play/analysis/screen.js";
import { playFrom } from "../play/consent.js";
import { gameFrame } from "../play/frame.js";
import { ReviewPanel } from "../play/review-panel.js";
import { Stepper } from "../play/stepper.js";
import { attempt } from "../widgets/dialog.js";

/**
 * @param {ReviewDetails} details
 * @param {AbortSignal} signal
 */
export async function reviewScreen(details, signal) {
  const { source, from } = details;
  const review = "id" in source ? (details.view ?? (await client.openReview(source.id))) : null;
  // Coming back to this screen must open the review again.
  details.view = undefined;
  const analysis = await openBoard(source);

  async function back() {
    await navigate(from.name, from.details);
    const opener = "id" in source && document.querySelector(`[data-review="${source.id}"]`);
    if (opener instanceof HTMLElement) opener.focus();
  }

  /** @type {ReviewHost["playOn"]} */
  function playOn(mode, settings, more) {
    /** @type {Route} */
    const from = { name: "review", details };
    return attempt(() => playFrom(mode, settings, { ...more, from }));
  }

  const kit = analysis && gameOfMode(analysis.mode).analysis;
  if (kit) return analysisScreen(kit, { analysis, review, details, back, playOn }, signal);
  if (!review) throw new Error("there is nothing to review");
  return plainReview(review, { details, back, playOn }, signal);
}

/** @param {ReviewDetails["source"]} source */
async function openBoard(source) {
  if ("id" in source) return client.viewAnalysis();
  if ("analysis" in source) return client.openAnalysis(source.analysis);
  const usual = await client.newAnalysis(source.empty, null);
  const start = await gameOfMode(source.empty).analysis?.emptyStart?.(usual.start);
  return start ? client.newAnalysis(source.empty, start) : usual;
}

/**
 * @param {Rust.ReviewView} view
 * @param {{ details: ReviewDetails, back: () => unknown, playOn: ReviewHost["playOn"] }} screen
 * @param {AbortSignal} signal
 */
function plainReview(view, { details, back, playOn }, signal) {
  const { reviewer } = modeById(view.mode);
  if (!reviewer) throw new Error(`${view.mode} has no reviewer`);
  signal.addEventListener("abort", () => finishFirst(client.closeReview()));
  let hasStepped = details.place !== undefined;
  const stepper = new Stepper((stride) => {
    const { index } = panel;
    step({ first: 0, previous: index - 1, next: index + 1, last }[stride]);
  }, signal);
  const jump = (/** @type {number} */ index) => (stepper.stop(), step(index));
  const panel = new ReviewPanel(view, reviewer, { jump, playOn }, stepper.node);
  const last = panel.reviewer.moves;

  /** @param {number} to */
  function step(to) {
    hasStepped = true;
    show(Math.max(0, Math.min(to, last)));
  }

  function show(index = panel.index) {
    // A match or a lesson that is opened from here leads back to this move.
    details.place = index;
    stepper.show({ canGoBack: index > 0, canGoOn: index < last, moves: last });
    panel.show(index);
  }

  show(details.place ?? last);
  panel.judge(show, signal).then((moment) => hasStepped || show(moment));
  const heading = { game: gameOf(view.mode), title: t("review"), subtitle: panel.subtitle, back };
  return gameFrame(heading, panel.stage, panel.side);
}
