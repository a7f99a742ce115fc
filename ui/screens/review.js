// Any game, replayed move by move with the coach's verdicts.

/** @import { Route } from "../lib/navigation.js" */
/** @import { Source } from "../play/review.js" */

import { listen } from "../api.js";
import * as client from "../client.js";
import { modeById } from "../games/index.js";
import { gameOf } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { finishFirst, navigate } from "../lib/navigation.js";
import { shownName } from "../lib/player.js";
import { t } from "../lib/words.js";
import { playFrom } from "../play/consent.js";
import { coachCard, gameFrame } from "../play/frame.js";
import { openSource } from "../play/review.js";
import { Stepper } from "../play/stepper.js";
import { attempt, reportFailure } from "../widgets/dialog.js";

/**
 * @param {{ source: Source, from: Route, view?: Rust.ReviewView, index?: number }} details
 * @param {AbortSignal} signal
 */
export async function reviewScreen(details, signal) {
  const { source, from } = details;
  const view = details.view ?? (await openSource(source));
  // Coming back to this screen must open the review again.
  details.view = undefined;
  signal.addEventListener("abort", () => finishFirst(client.closeReview()));
  const [subtitle, heading] = [h("span"), h("span", "verdict-line")];
  const { reviewer: createReviewer } = modeById(view.mode);
  if (!createReviewer) throw new Error(`${view.mode} has no reviewer`);
  const reviewer = createReviewer(view, {
    index: () => stepper.index,
    jump: (index) => stepper.step(index),
    say(where, title, ...speech) {
      subtitle.textContent = view.player === null ? where : `${shownName(view.player)} · ${where}`;
      // A study or a lesson that is opened from here leads back to this move.
      details.index = stepper.index;
      fill(heading, ...title);
      coach.say(...speech);
    },
    playOn(mode, settings, more) {
      const from = { name: "review", details };
      return attempt(() => playFrom(mode, settings, { ...more, from }));
    },
  });
  const stepper = new Stepper(reviewer, signal, details.index);
  const { speaksOnStage } = reviewer;
  const coach = coachCard([...(speaksOnStage ? [] : stepper.controls), ...reviewer.buttons], [heading]);

  async function back() {
    await navigate(from.name, from.details);
    const opener = "id" in source && document.querySelector(`[data-review="${source.id}"]`);
    if (opener instanceof HTMLElement) opener.focus();
  }

  let movesPlotted = 0;
  stepper.show();
  /** @param {Extract<Rust.SessionEvent, { type: "review" }>} event */
  function hearProgress({ serial, done, so_far }) {
    if (serial !== view.serial) return;
    stepper.showProgress(done);
    // A long stage can arrive after the whole.
    if (!so_far || done <= movesPlotted) return;
    movesPlotted = done;
    stepper.plot(reviewer.take(so_far));
    stepper.show();
  }
  listen("review", hearProgress, signal)
    .then(client.analyseReview)
    .then(
      (whole) => {
        movesPlotted = Infinity;
        stepper.plot(reviewer.take(whole));
        stepper.finish();
      },
      (thrown) => signal.aborted || reportFailure(thrown),
    );
  const whole = h(
    "section",
    "card review-stats",
    reviewer.figures,
    reviewer.legend !== undefined && stepper.chart,
  );
  if (speaksOnStage) whole.append(h("div", "controls", ...stepper.controls));
  return gameFrame(
    { game: gameOf(view.mode), title: t("review"), subtitle, back },
    [reviewer.area, speaksOnStage && coach.node],
    [whole, !speaksOnStage && coach.node],
  );
}
