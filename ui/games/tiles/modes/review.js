// A game of 2048, move by move, with the coach's verdicts.

/** @import { ReplayView, TilesReview } from "../../../bindings.js" */

import * as api from "../../../api.js";
import { fill, h } from "../../../lib/dom.js";
import { asAppError } from "../../../lib/errors.js";
import { finishFirst, navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { button } from "../../../widgets/button.js";
import { attempt, reportFailure } from "../../../widgets/dialog.js";
import { coachCard, gameFrame, stat, statRow } from "../../frame.js";
import { Stepper } from "../../stepper.js";
import { TileBoard } from "../board.js";
import { directionBars, nameOf, reasonSentence } from "../coach.js";
import { startStudy } from "../study.js";

const GRADES = ["blunder", "mistake", "inaccuracy"];

/**
 * @param {number} id
 * @param {string | null} [liveKind] The game in progress to go back to.
 */
export const openReview = (id, liveKind) => navigate("review2048", { id, liveKind });

/**
 * @param {{ id: number, liveKind?: string | null }} details
 * @param {AbortSignal} signal
 */
export async function reviewScreen({ id, liveKind }, signal) {
  const replay = await api.openReview(id);
  signal.addEventListener("abort", () => finishFirst(api.closeReview()));
  const last = replay.positions.length - 1;
  /** @type {TilesReview | null} */
  let review = null;

  const board = new TileBoard(replay.side);
  const stepper = new Stepper(last, draw);
  const [subtitle, heading] = [h("span"), h("span")];
  const stats = ["accuracy", "blunders", "mistakes", "inaccuracies"].map((name) => stat(t(`review-${name}`)));
  const retry = button(t("try-from-here"), () => study(), { look: "primary", key: "T" });
  const watch = button(t("watch"), () => study("watch"), { key: "P" });
  const coach = coachCard([heading], [...stepper.controls, retry, watch]);

  /** @param {"watch"} [opening] */
  function study(opening) {
    const { tiles, score } = replay.positions[stepper.index];
    return attempt(() => startStudy({ four_in: replay.four_in, cells: tiles.map(String), score }, opening));
  }

  /** @param {number} index */
  async function draw(index) {
    const { tiles, score, played } = replay.positions[index];
    const { title, grade, text, marks } = verdictAt(replay, review, index);
    board.show(tiles);
    board.point(marks);
    subtitle.textContent = t(index < last ? "review-at" : "review-end", {
      number: index + 1,
      moves: last,
      score,
    });
    fill(heading, h("span", { "data-grade": grade }, title));
    coach.say(text);
    retry.disabled = watch.disabled = index === last;
    const advice = await api.adviseInReview(index).catch((thrown) => void asAppError(thrown));
    if (!advice || stepper.index !== index) return;
    coach.say(verdictAt(replay, review, index).text, directionBars(advice, played));
    retry.disabled = watch.disabled = false;
  }

  /** @param {TilesReview} soFar */
  function take(soFar) {
    const { accuracy, graph, moves, moments } = (review = soFar);
    const counts = GRADES.map((grade) => moves.filter(({ verdict }) => verdict.grade === grade).length);
    [`${Math.round(accuracy)}%`, ...counts].forEach((figure, place) => stats[place].set(figure));
    stepper.plot(
      // Stretched near the top, where all but the last moves of a beginner's game lie.
      graph.map((share) => 1 - Math.sqrt(Math.max(0, 1 - share))),
      moments.map(({ index, kind }) => ({
        index,
        grade: kind === "bad_luck" ? "luck" : moves[index].verdict.grade,
      })),
    );
  }

  for (const figure of stats) figure.set("–");
  stepper.show();
  api
    .analyseReview(([done, soFar]) => {
      stepper.showProgress(done);
      // A long stage can arrive after the whole.
      if (!soFar || soFar.moves.length <= (review?.moves.length ?? 0)) return;
      take(soFar);
      stepper.show();
    })
    .then(
      (whole) => {
        take(whole);
        stepper.finish();
      },
      (thrown) => signal.aborted || reportFailure(thrown),
    );
  return gameFrame(
    {
      game: "tiles",
      title: t("mode-review2048"),
      subtitle,
      back: () => navigate(liveKind ? "play" : "games2048", { kind: liveKind }),
    },
    [h("div", "board-area square", board.node)],
    [h("section", "card review-stats", statRow(...stats), stepper.chart), coach.node],
  );
}

/**
 * @param {ReplayView} replay
 * @param {TilesReview | null} review
 * @param {number} index
 */
function verdictAt({ positions }, review, index) {
  const { played } = positions[index];
  if (!played) {
    const text = review ? t("review-summary", { count: review.moments.length }) : "";
    return { title: t("review-last-position"), text };
  }
  const move = nameOf(played);
  if (!review?.moves[index]) return { title: t("review-played", { move }), text: "" };
  const { grade, better, reason } = review.moves[index].verdict;
  const title = t(`grade-${grade}`, { move });
  if (better && reason) {
    return {
      title,
      grade,
      text: reasonSentence(reason, played, better),
      marks: { reason, best: better, worse: played },
    };
  }
  const wasUnlucky = review.moments.some((moment) => moment.index === index && moment.kind === "bad_luck");
  if (wasUnlucky)
    return {
      title: t("bad-luck"),
      grade: "luck",
      text: t("bad-luck-text", { move }),
      marks: { best: played },
    };
  return { title, grade, text: "", marks: { best: played } };
}
