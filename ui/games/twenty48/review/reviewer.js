// A game of 2048, move by move, with the coach's verdicts.

/** @import { Reviewer, ReviewHost } from "../../../play/reviewer.js" */
/** @import { Fault } from "./boards.js" */

import * as client from "../../../client.js";
import { fill, h, write } from "../../../lib/dom.js";
import { nullIfMoot } from "../../../lib/errors.js";
import { t } from "../../../lib/words.js";
import { stat, statRow } from "../../../play/frame.js";
import { button, relabel } from "../../../widgets/button.js";
import { tally } from "../coach.js";
import { BoardPair } from "./boards.js";
import { habitsSummary } from "./habits.js";
import { faultAt, pageAt } from "./page.js";

const GRADES = ["blunder", "mistake"];

/**
 * @param {Extract<Rust.ReviewView, { replay: Rust.Twenty48Replay }>} view
 * @param {ReviewHost} host
 * @returns {Reviewer<Rust.Twenty48Review>}
 */
export function twenty48Reviewer({ replay }, host) {
  const last = replay.positions.length - 1;
  /** @type {Rust.Twenty48Review | null} */
  let review = null;
  /** @type {{ index: number, answer: Promise<Rust.Twenty48Insight | null> } | null} */
  let asked = null;
  let isShowingLines = false;
  const boards = new BoardPair(replay.side);
  const [summary, outlook] = [h("div", "habits-summary"), h("h3", "outlook")];
  const stats = ["accuracy", "blunders", "mistakes"].map((name) => stat(t(`review-${name}`)));
  const both = button(t("show-both-ways"), toggleLines, { look: "primary", key: "E" });
  const watch = button(t("watch"), watchFromHere, { key: "P" });

  function watchFromHere() {
    const { tiles, score } = replay.positions[host.index()];
    host.playOn(
      "study2048",
      { four_in: replay.four_in, cells: tiles.map(String), score },
      { opening: "watch" },
    );
  }

  /** @param {number} index */
  function insightAt(index) {
    if (asked?.index !== index) {
      const answer = /** @type {Promise<Rust.Twenty48Insight | null>} */ (client.adviseInReview(index));
      asked = { index, answer: answer.catch(nullIfMoot) };
    }
    return asked.answer;
  }

  async function toggleLines() {
    const index = host.index();
    if (isShowingLines) return draw(index);
    const [fault, insight] = [faultAt(review, index), await insightAt(index)];
    if (!fault || insight?.type !== "lines" || host.index() !== index) return;
    const [better, played] = insight.value;
    isShowingLines = true;
    relabel(both, t("compare-again"));
    boards.play(replay.positions[index].tiles, [
      { frames: played, ending: ending(fault, "missed") },
      { frames: better, ending: ending(fault, "reached") },
    ]);
  }

  /** @param {number} index */
  async function draw(index) {
    const where = t(index < last ? "review-at" : "review-end", {
      number: index + 1,
      moves: last,
      score: replay.positions[index].score,
    });
    /** @param {Parameters<typeof pageAt>[3]} [advice] */
    function show(advice) {
      const { heading, speech, faces } = pageAt(replay, review, index, advice);
      boards.show(faces);
      host.say(where, heading, ...speech);
    }
    show();
    isShowingLines = false;
    relabel(both, t("show-both-ways"));
    both.hidden = !faultAt(review, index);
    watch.hidden = !both.hidden;
    watch.disabled = index === last;
    const next = review?.outlook[index];
    write(
      outlook,
      next ? t("outlook", { tile: `${next.tile}`, percent: Math.round(next.chance * 100) }) : "",
    );
    const insight = await insightAt(index);
    if (insight?.type !== "advice" || host.index() !== index) return;
    show(insight.value);
    watch.disabled = false;
  }

  /** @param {Rust.Twenty48Review} soFar */
  function take(soFar) {
    const { accuracy, moves, moments, habits, outlook } = (review = soFar);
    const counts = GRADES.map((grade) => moves.filter((move) => move?.verdict.grade === grade).length);
    [accuracy === null ? "–" : `${Math.round(accuracy)}%`, ...counts].forEach((figure, place) =>
      stats[place].set(figure),
    );
    fill(summary, ...habitsSummary(soFar));
    const dots = moments.map(({ index, kind }) => ({
      index,
      grade: kind === "bad_luck" ? "luck" : (moves[index]?.verdict.grade ?? "fine"),
    }));
    const bands = coachBands(moves);
    const { stretch } = habits;
    if (stretch && stretch.to < moves.length) {
      bands.push({ from: stretch.from, to: stretch.to + 1, kind: "stretch" });
      if (!dots.some(({ index }) => index === stretch.from))
        dots.push({ index: stretch.from, grade: "stretch" });
    }
    return {
      heights: outlook.map(({ chance }) => chance),
      dots: dots.sort((a, b) => a.index - b.index),
      bands,
    };
  }

  for (const figure of stats) figure.set("–");
  return {
    area: boards.node,
    moves: last,
    speaksOnStage: true,
    figures: h("div", "game-shows", h("h2", {}, t("game-shows")), summary, statRow(...stats), outlook),
    legend: "",
    buttons: [both, watch],
    draw,
    take,
  };
}

/**
 * @param {Fault} fault
 * @param {"reached" | "missed"} how
 */
const ending = ({ reason }, how) => t(`${how}-${reason.kind}`, tally(reason).values);

/** @param {Rust.Twenty48Review["moves"]} moves */
function coachBands(moves) {
  /** @type {import("../../../play/graph.js").Band[]} */
  const bands = [];
  moves.forEach((move, index) => {
    if (move) return;
    if (moves[index - 1] !== null) bands.push({ from: index, to: index, kind: "coach", label: t("coach") });
    bands[bands.length - 1].to = index + 1;
  });
  return bands;
}
