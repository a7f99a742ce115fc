// A game of 2048, move by move, with the coach's verdicts.

/** @import { Reviewer, ReviewHost } from "../../play/types.js" */

import * as client from "../../client.js";
import { h } from "../../lib/dom.js";
import { nullIfMoot } from "../../lib/errors.js";
import { t } from "../../lib/words.js";
import { stat, statRow } from "../../play/frame.js";
import { button } from "../../widgets/button.js";
import { TileBoard } from "./board.js";
import { directionBars, nameOf, reasonSentence } from "./coach.js";

const GRADES = ["blunder", "mistake", "inaccuracy"];

/**
 * @param {Extract<Rust.ReviewView, { replay: Rust.Twenty48Replay }>} view
 * @param {ReviewHost} host
 * @returns {Reviewer<Rust.Twenty48Review>}
 */
export function twenty48Reviewer({ replay }, host) {
  const last = replay.positions.length - 1;
  /** @type {Rust.Twenty48Review | null} */
  let review = null;
  const board = new TileBoard(replay.side);
  const stats = ["accuracy", "blunders", "mistakes", "inaccuracies"].map((name) => stat(t(`review-${name}`)));
  const retry = button(t("try-from-here"), () => study(), { look: "primary", key: "T" });
  const watch = button(t("watch"), () => study("watch"), { key: "P" });

  /** @param {"watch"} [opening] */
  function study(opening) {
    const { tiles, score } = replay.positions[host.index()];
    host.playOn("study2048", { four_in: replay.four_in, cells: tiles.map(String), score }, { opening });
  }

  /** @param {number} index */
  async function draw(index) {
    const { tiles, score, played } = replay.positions[index];
    const where = t(index < last ? "review-at" : "review-end", { number: index + 1, moves: last, score });
    /** @param {Node} [bars] */
    function speak(bars) {
      const { title, grade, text, marks } = verdictAt(replay, review, index);
      board.point(marks);
      host.say(where, [h("span", { "data-grade": grade }, title)], text, bars);
    }
    board.show(tiles);
    speak();
    retry.disabled = watch.disabled = index === last;
    const advice = /** @type {Rust.Twenty48Advice | null} */ (
      await client.adviseInReview(index).catch(nullIfMoot)
    );
    if (!advice || host.index() !== index) return;
    speak(directionBars(advice, played));
    retry.disabled = watch.disabled = false;
  }

  /** @param {Rust.Twenty48Review} soFar */
  function take(soFar) {
    const { accuracy, graph, moves, moments } = (review = soFar);
    const counts = GRADES.map((grade) => moves.filter(({ verdict }) => verdict.grade === grade).length);
    [`${Math.round(accuracy)}%`, ...counts].forEach((figure, place) => stats[place].set(figure));
    return {
      // Stretched near the top, where all but the last moves of a beginner's game lie.
      heights: graph.map((share) => 1 - Math.sqrt(Math.max(0, 1 - share))),
      dots: moments.map(({ index, kind }) => ({
        index,
        grade: kind === "bad_luck" ? "luck" : moves[index].verdict.grade,
      })),
    };
  }

  for (const figure of stats) figure.set("–");
  return {
    area: h("div", "board-area square", board.node),
    moves: last,
    figures: statRow(...stats),
    legend: t("graph-legend"),
    buttons: [retry, watch],
    draw,
    take,
  };
}

/**
 * @param {Rust.Twenty48Replay} replay
 * @param {Rust.Twenty48Review | null} review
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
