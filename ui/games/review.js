// Any game, replayed move by move with the coach's verdicts.

/** @import { ReviewView, RowRecord } from "../bindings.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Route } from "../lib/navigation.js" */
/** @import { Dot } from "./graph.js" */

import * as api from "../api.js";
import { fill, h } from "../lib/dom.js";
import { currentRoute, finishFirst, navigate } from "../lib/navigation.js";
import { shownName } from "../lib/player.js";
import { t } from "../lib/words.js";
import { attempt, reportFailure } from "../widgets/dialog.js";
import { challengePage } from "./challenge.js";
import { playFrom, withConsent } from "./consent.js";
import { coachCard, gameFrame } from "./frame.js";
import { gameOfKind } from "./registry.js";
import { Stepper } from "./stepper.js";

/**
 * One game's part of the screen.
 * @typedef {object} Reviewer
 * @property {HTMLElement} area
 * @property {number} moves
 * @property {number} [first] Where play began.
 * @property {Child} [figures]
 * @property {string} [legend] Of the graph, if there is one.
 * @property {Child[]} buttons
 * @property {(index: number) => unknown} draw
 * @property {(analysis: any) => { heights?: number[], dots: Dot[] }} take
 *
 * What the screen does for it.
 * @typedef {object} Desk
 * @property {ReviewView} view
 * @property {() => number} index
 * @property {(index: number) => void} jump
 * @property {(subtitle: string, heading: Child[], ...speech: Child[]) => void} say
 * @property {(kind: string, settings: object, details?: object) => unknown} playOn Starts a match that leads back here.
 *
 * @typedef {{ id: number } | { record: RowRecord }} Source
 */

/** @param {Source} source */
const open = (source) => ("id" in source ? api.openReview(source.id) : api.openPastedReview(source.record));

/**
 * Rejects if the game cannot be opened.
 * @param {Source} source
 * @param {Route} from Where Back leads.
 */
export async function enterReview(source, from = currentRoute()) {
  const view = await withConsent(() => open(source));
  if (view) await navigate("review", { source, from, view });
}

/**
 * @param {number} id
 * @param {Route} [from]
 */
export const openReview = (id, from) => attempt(() => enterReview({ id }, from));

/**
 * A finished match cannot be returned to, so its review leads to where it was begun from, or to History.
 * @param {import("../bindings.js").MatchView} view
 */
export function reviewMatch(view) {
  const { id, kind, over } = view;
  const { from } = /** @type {{ from?: Route }} */ (currentRoute().details);
  const after = from ?? challengePage(view) ?? { name: "history", details: { game: gameOfKind(kind).id } };
  return openReview(id, over ? after : { name: "play", details: { kind, from } });
}

/**
 * @param {{ source: Source, from: Route, view?: ReviewView, index?: number }} details
 * @param {AbortSignal} signal
 */
export async function reviewScreen(details, signal) {
  const { source, from } = details;
  const view = details.view ?? (await open(source));
  // Coming back to this screen must open the review again.
  details.view = undefined;
  signal.addEventListener("abort", () => finishFirst(api.closeReview()));
  const [subtitle, heading] = [h("span"), h("span", "verdict-line")];
  const game = gameOfKind(view.kind);
  const reviewer = game.reviewer(view.game, {
    view,
    index: () => stepper.index,
    jump: (index) => stepper.step(index),
    say(where, title, ...speech) {
      subtitle.textContent = view.player === null ? where : `${shownName(view.player)} · ${where}`;
      fill(heading, ...title);
      coach.say(...speech);
    },
    playOn(kind, settings, more) {
      const from = { name: "review", details: { ...details, index: stepper.index } };
      return attempt(() => playFrom(kind, settings, { ...more, from }));
    },
  });
  const stepper = new Stepper(reviewer, signal, details.index);
  const coach = coachCard([heading], [...stepper.controls, ...reviewer.buttons]);

  async function back() {
    await navigate(from.name, from.details);
    const opener = "id" in source && document.querySelector(`[data-review="${source.id}"]`);
    if (opener instanceof HTMLElement) opener.focus();
  }

  let movesPlotted = 0;
  stepper.show();
  api
    .analyseReview(([done, soFar]) => {
      stepper.showProgress(done);
      // A long stage can arrive after the whole.
      if (!soFar || done <= movesPlotted) return;
      movesPlotted = done;
      stepper.plot(reviewer.take(soFar));
      stepper.show();
    })
    .then(
      (whole) => {
        movesPlotted = Infinity;
        stepper.plot(reviewer.take(whole));
        stepper.finish();
      },
      (thrown) => signal.aborted || reportFailure(thrown),
    );
  return gameFrame(
    { game: game.id, title: t("review"), subtitle, back },
    [reviewer.area],
    [h("section", "card review-stats", reviewer.figures, reviewer.legend && stepper.chart), coach.node],
  );
}
