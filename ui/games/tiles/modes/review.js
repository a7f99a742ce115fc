// A game of 2048, move by move, with the coach's verdicts.

/** @import { ReplayView, TilesAdvice, TilesReview } from "../../../bindings.js" */

import * as api from "../../../api.js";
import { fill, h } from "../../../lib/dom.js";
import { asAppError } from "../../../lib/errors.js";
import { finishFirst, navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { button, iconButton } from "../../../widgets/button.js";
import { attempt, reportFailure } from "../../../widgets/dialog.js";
import { coachCard, gameFrame, stat, statRow } from "../../frame.js";
import { TileBoard } from "../board.js";
import { directionBars, nameOf, reasonSentence } from "../coach.js";
import { reviewGraph } from "../graph.js";
import { startStudy } from "../study.js";

/** @param {number} id */
export const openReview = (id) => navigate("review2048", { id });

/**
 * @param {{ id: number }} details
 * @param {AbortSignal} signal
 */
export async function reviewScreen({ id }, signal) {
  const replay = await api.openReview(id);
  signal.addEventListener("abort", () => finishFirst(api.closeReview()));
  const last = replay.positions.length - 1;
  let index = last;
  let hasStepped = false;
  /** @type {TilesReview | null} */
  let review = null;
  /** @type {ReturnType<typeof reviewGraph> | null} */
  let graph = null;

  const board = new TileBoard(replay.side);
  const [subtitle, heading] = [h("span"), h("span")];
  const stats = ["accuracy", "blunders", "mistakes", "inaccuracies"].map((name) => stat(t(`review-${name}`)));
  const progress = h("progress", { max: last, value: 0, "aria-label": t("reviewing") });
  const chart = h("div", "chart", h("span", "quiet small", t("reviewing")), progress);
  const steps = [
    iconButton("first", t("first-move"), () => step(0), "Home"),
    iconButton("previous", t("previous-move"), () => step(index - 1), "ArrowLeft"),
    iconButton("next", t("next-move"), () => step(index + 1), "ArrowRight"),
    iconButton("last", t("last-move"), () => step(last), "End"),
  ];
  const moments = () => review?.moments.map((moment) => moment.index) ?? [];
  const [earlier, later] = [
    () => moments().findLast((at) => at < index),
    () => moments().find((at) => at > index),
  ];
  const previous = button(t("previous-moment"), () => step(earlier() ?? index), { key: "B" });
  const next = button(t("next-moment"), () => step(later() ?? index), { key: "N" });
  const retry = button(t("try-from-here"), () => study(), { look: "primary", key: "T" });
  const watch = button(t("watch"), () => study("watch"), { key: "P" });
  const coach = coachCard([heading], [h("div", "pad", ...steps), previous, next, retry, watch]);

  /** @param {"watch"} [opening] */
  function study(opening) {
    const { tiles, score } = replay.positions[index];
    return attempt(() => startStudy({ four_in: replay.four_in, cells: tiles.map(String), score }, opening));
  }

  /** @param {number} to */
  function step(to) {
    hasStepped = true;
    show(Math.max(0, Math.min(to, last)));
  }

  /** @param {number} to */
  async function show(to) {
    index = to;
    const { tiles, score } = replay.positions[index];
    board.show(tiles);
    graph?.point(index);
    subtitle.textContent = t(index < last ? "review-at" : "review-end", {
      number: index + 1,
      moves: last,
      score,
    });
    steps.forEach((control, place) => (control.disabled = index === (place < 2 ? 0 : last)));
    [previous.disabled, next.disabled] = [earlier() === undefined, later() === undefined];
    const speak = (/** @type {TilesAdvice | null} */ advice) => {
      const { title, grade, text, marks } = verdictAt(replay, review, index);
      fill(heading, h("span", { "data-grade": grade }, title));
      board.point(marks);
      coach.say(text, advice && directionBars(advice, replay.positions[index].played));
      retry.disabled = watch.disabled = index === last && !advice;
    };
    speak(null);
    const advice = await api.adviseInReview(to).catch((thrown) => void asAppError(thrown));
    if (index === to && advice) speak(advice);
  }

  async function analyse() {
    review = await api.analyseReview((done) => (progress.value = done));
    const { accuracy, moves } = review;
    const counts = ["blunder", "mistake", "inaccuracy"].map(
      (grade) => moves.filter(({ verdict }) => verdict.grade === grade).length,
    );
    [`${Math.round(accuracy)}%`, ...counts].forEach((figure, place) => stats[place].set(figure));
    graph = reviewGraph(review, step);
    fill(chart, graph.node);
    show(hasStepped ? index : (moments()[0] ?? last));
  }

  for (const figure of stats) figure.set("–");
  show(last);
  analyse().catch((thrown) => signal.aborted || reportFailure(thrown));
  return gameFrame(
    { game: "tiles", title: t("mode-review2048"), subtitle, back: () => navigate("games2048") },
    [h("div", "board-area square", board.node)],
    [h("section", "card review-stats", statRow(...stats), chart), coach.node],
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
  if (!review) return { title: t("review-played", { move }), text: "" };
  const { grade, better, reason } = review.moves[index].verdict;
  const title = t(`grade-${grade}`, { move });
  if (better && reason) {
    return {
      title,
      grade,
      text: reasonSentence(reason, played, better),
      marks: { cells: reason.cells, best: better, worse: played },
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
