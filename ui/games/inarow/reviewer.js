// A game in a row, move by move, with the moments that decided it.

/** @import { Reviewer, ReviewHost } from "../../play/types.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { showCopied } from "../../widgets/copy.js";
import {
  InarowBoard,
  boardArea,
  cellName,
  isTicTacToe,
  mark,
  shapeOf,
  shapeOfMove,
  sideName,
} from "./board.js";

/**
 * @param {Extract<Rust.ReviewView, { replay: Rust.InarowReplay }>} view
 * @param {ReviewHost} host
 * @returns {Reviewer<Rust.InarowReview>}
 */
export function inarowReviewer({ replay: { board: game, squares, given, resigned } }, host) {
  const last = game.moves.length;
  /** @type {Rust.InarowReview | null} */
  let review = null;
  const own = shapeOf(squares, squares, game.size);
  const board = new InarowBoard(game.size);
  const retry = button(t("try-from-here"), study, { look: "primary", key: "T" });
  const copy = button(t("copy-moves"), () => showCopied(t("copy-moves"), game.record.moves), { key: "C" });

  /** @param {number} index */
  const sideAt = (index) => sideName(shapeOfMove(index, squares, game.size));

  function study() {
    const from = { size: game.size, moves: game.record.moves.split(" ").slice(0, host.index()).join(" ") };
    host.playOn("studyrow", { from, squares });
  }

  /** @param {number} index */
  function draw(index) {
    const isEnd = index === last;
    const shape = shapeOfMove(index, squares, game.size);
    const moment = review?.moments.find((moment) => moment.index === index);
    const played = isEnd ? "" : cellName(game.size, game.moves[index]);
    board.show({ moves: game.moves.slice(0, index), line: isEnd ? game.line : [], squares }, !moment);
    const line = moment?.line ?? [];
    // The better line stops where it would be drawn over the move played.
    const shownLine = line.includes(game.moves[index])
      ? line.slice(0, line.indexOf(game.moves[index]))
      : line;
    board.annotate([
      ...(isEnd
        ? []
        : [
            {
              cell: game.moves[index],
              kind: moment ? `played wrong ${shape}` : "played",
              label: isTicTacToe(game.size) ? played : moment && "×",
            },
          ]),
      ...shownLine.map((cell, step) => ({
        cell,
        kind: `ghost ${shapeOfMove(index + step, squares, game.size)}`,
        // The coach names the cells of tic-tac-toe by number, so numbering the moves too would mislead.
        label: isTicTacToe(game.size) ? (step === 0 ? cellName(game.size, cell) : "") : step + 1,
      })),
    ]);
    const where = t(isEnd ? "inarow-review-end" : "inarow-review-at", { number: index + 1, moves: last });
    retry.disabled = isEnd && isFinished(game);
    if (moment) {
      const better = moment.line.length > 0 ? cellName(game.size, moment.line[0]) : "";
      const sides = { mover: sideAt(index), other: sideAt(index + 1) };
      const title = h("span", { "data-grade": "blunder" }, t(`moment-${moment.kind}`, sides));
      host.say(
        where,
        [mark(shape), title],
        t(`moment-${moment.kind}-text`, { ...sides, played, better, proven: `${moment.is_proven}` }),
        shownLine.length > 1 && !isTicTacToe(game.size) && t("moment-line"),
        moment.kind === "missed_win" && moment.is_now_lost && t("moment-now-lost", sides),
      );
    } else if (isEnd) {
      const count = review?.moments.length;
      host.say(
        where,
        [t("review-last-position")],
        resigned && t("inarow-review-resigned", { mover: sideName(shapeOf(resigned, squares, game.size)) }),
        review && t(count ? "review-summary" : "no-moments", { count }),
      );
    } else host.say(where, [mark(shape), t("inarow-review-played", { played })]);
  }

  /** @param {Rust.InarowReview} whole */
  function take(whole) {
    review = whole;
    return {
      heights: whole.chances.map((chance) => (squares === "first" ? chance : 1 - chance)),
      dots: whole.moments.map(({ index }) => ({
        index,
        grade: "blunder",
        isRivals: shapeOfMove(index, squares, game.size) !== own,
      })),
    };
  }

  return {
    area: boardArea(board, { isPlayed: false }),
    moves: last,
    first: given,
    legend: t("inarow-graph-legend", { side: sideName(own) }),
    buttons: [retry, copy],
    draw,
    take,
  };
}

/** @param {Rust.InarowBoardView} game */
const isFinished = ({ winner, moves, size }) => winner !== null || moves.length === size.width * size.height;
