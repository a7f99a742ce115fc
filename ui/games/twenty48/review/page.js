// What the review says and shows at one position.

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Face, Fault } from "./boards.js" */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { ideaChip } from "../../../play/idea.js";
import { icon } from "../../../widgets/icons.js";
import { TileBoard } from "../board.js";
import { aimSentence, directionBars, nameOf, reasonSentence } from "../coach.js";
import { faultFaces } from "./boards.js";
import { stretchSentence } from "./habits.js";

/** Below this, a game with no fault still gave much away, and gets no praise. */
const PRAISED_ACCURACY = 50;

/**
 * @param {Rust.Twenty48Review | null} review
 * @param {number} index
 * @returns {Fault | null}
 */
export function faultAt(review, index) {
  const { verdict, sides } = review?.moves[index] ?? {};
  return verdict?.better && verdict.reason && sides
    ? { better: verdict.better, reason: verdict.reason, sides }
    : null;
}

/**
 * @param {Rust.Twenty48Replay} replay
 * @param {Rust.Twenty48Review | null} review
 * @param {number} index
 * @param {{ advice?: Rust.Twenty48Advice, aim?: Rust.Twenty48Aim | null }} [insight] It comes a moment later.
 * @returns {{ heading: Child[], speech: Child[], faces: Face[] }}
 */
export function pageAt({ side, positions }, review, index, { advice, aim } = {}) {
  const { tiles, played, dealt, is_by_coach } = positions[index];
  const bars = advice && directionBars(advice, played);
  if (!played) {
    const isJudged = review !== null && review.accuracy !== null;
    const count = review ? momentCount(review) : 0;
    const hasSummary = count > 0 || (review?.accuracy ?? 0) >= PRAISED_ACCURACY;
    const faces = [{ title: [t("review-last-position")], tiles }];
    return {
      heading: [t("review-last-position")],
      speech: [isJudged && t(hasSummary ? "review-summary" : "no-moments", { count }), bars],
      faces,
    };
  }
  const [move, fault] = [nameOf(played), faultAt(review, index)];
  const grade = review?.moves[index]?.verdict.grade;
  if (fault) {
    const before = new TileBoard(side);
    before.show(tiles);
    before.point({ cells: fault.reason.cells });
    return {
      heading: heading(t(`grade-${grade}`, { move }), grade, fault.reason.idea),
      speech: [
        reasonSentence(fault.reason, played, fault.better),
        h(
          "figure",
          "way-before",
          h("div", "way-board", before.node),
          h("figcaption", "quiet", t("before-move")),
        ),
      ],
      faces: faultFaces(played, fault),
    };
  }

  const scoreAt = (/** @type {number} */ at) =>
    h("span", "quiet", t("board-score", { score: positions[at].score }));
  /** @type {(before?: number[], after?: number[]) => Face[]} */
  const faces = (before, after) => [
    { title: [t("before-move")], tiles, marks: { cells: before }, foot: [scoreAt(index)] },
    {
      title: [t(is_by_coach ? "coach-played" : "you-played"), icon(played), move],
      tiles: positions[index + 1].tiles,
      marks: { cells: after },
      foot: [scoreAt(index + 1)],
    },
  ];
  const stretch = review?.habits.stretch;
  if (stretch?.from === index)
    return {
      heading: heading(t("stretch-begins"), "stretch", stretch.idea),
      speech: [stretchSentence(stretch), t(`stretch-${stretch.idea}-advice`)],
      faces: faces(stretch.cells),
    };
  if (review?.moments.some((moment) => moment.index === index && moment.kind === "bad_luck"))
    return {
      heading: heading(t("bad-luck"), "luck"),
      speech: [t("bad-luck-text", { move }), bars],
      faces: faces([], dealt === null ? [] : [dealt]),
    };
  const title = is_by_coach
    ? t("not-graded")
    : grade
      ? t(`grade-${grade}`, { move })
      : t("review-played", { move });
  return {
    heading: heading(title, grade, aim?.idea),
    speech: [aim ? aimSentence(aim, played) : "", bars],
    faces: faces(aim?.cells),
  };
}

/** @type {(title: string, grade?: string, idea?: Rust.Twenty48Idea | null) => Child[]} */
const heading = (title, grade, idea) => [h("span", { "data-grade": grade }, title), idea && ideaChip(idea)];

/** @param {Rust.Twenty48Review} review */
const momentCount = ({ moments, habits: { stretch } }) =>
  new Set([...moments.map(({ index }) => index), ...(stretch ? [stretch.from] : [])]).size;
