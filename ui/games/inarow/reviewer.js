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
import { hintNotes } from "./hint.js";
import { momentSpeech, momentWins } from "./moment.js";
import { createPlayout } from "./playout.js";

/**
 * @param {Extract<Rust.ReviewView, { replay: Rust.InarowReplay }>} view
 * @param {ReviewHost} host
 * @returns {Reviewer<Rust.InarowReview>}
 */
export function inarowReviewer({ replay: { board: game, squares, given, resigned, out_of_time } }, host) {
  const last = game.moves.length;
  /** @type {Rust.InarowReview | null} */
  let review = null;
  const own = shapeOf(squares, squares, game.size);
  const board = new InarowBoard(game.size);
  const playout = createPlayout(game.size, () => draw(host.index()));
  const retry = button(t("try-from-here"), study, { look: "primary", key: "T" });
  const copy = button(t("copy-moves"), () => showCopied(t("copy-moves"), game.record.moves), { key: "C" });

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
    const playing = playout.present(moment ? momentWins(moment, game.moves) : [], squares);
    const position = { moves: game.moves.slice(0, index), line: isEnd ? game.line : [], squares };
    board.show(playing?.position ?? position, !moment);
    const mistake = moment ? `played wrong ${shape}` : "played";
    const label = isTicTacToe(game.size) ? played : moment && "×";
    board.annotate(
      playing?.notes ?? [
        ...(isEnd ? [] : [{ cell: game.moves[index], kind: mistake, label }]),
        ...(moment ? hintNotes({ cells: moment.cells, best: moment.better.best }) : []),
      ],
    );
    const where = t(isEnd ? "inarow-review-end" : "inarow-review-at", { number: index + 1, moves: last });
    retry.disabled = isEnd && isFinished(game);
    if (moment) {
      const title = h(
        "span",
        { "data-grade": "blunder" },
        t(`moment-${moment.kind}`, { mover: sideName(shape) }),
      );
      const rival = shapeOfMove(index + 1, squares, game.size);
      const speech =
        playing?.speech ?? momentSpeech(moment, { size: game.size, played: game.moves[index], rival });
      host.say(where, [mark(shape), title], ...speech);
    } else if (isEnd) {
      const count = review?.moments.length;
      host.say(
        where,
        [t("review-last-position")],
        resigned && t("inarow-review-resigned", { mover: sideName(shapeOf(resigned, squares, game.size)) }),
        out_of_time && t("clock-lost", { name: sideName(shapeOf(out_of_time, squares, game.size)) }),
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
    buttons: [playout.node, retry, copy],
    draw,
    take,
  };
}

/** @param {Rust.InarowBoardView} game */
const isFinished = ({ winner, moves, size }) => winner !== null || moves.length === size.width * size.height;
