// A game in a row, move by move, with the moments that decided it.

/** @import { Reviewer, ReviewHost } from "../../play/reviewer.js" */
/** @import { InarowBoard } from "./board.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { cellName, isTicTacToe, mark, shapeOf, shapeOfMove, sideName } from "./board.js";
import { hintNotes } from "./hint.js";
import { momentSpeech, momentWins } from "./moment.js";
import { createPlayout } from "./playout.js";
import { foulSentence } from "./renju.js";

/**
 * @param {Extract<Rust.ReviewView, { replay: Rust.InarowReplay }>} view
 * @param {ReviewHost} host
 * @param {{ board: InarowBoard, area: HTMLElement, forbidden: () => Rust.InarowFoul[] }} stage The analysis's own.
 * @returns {Reviewer<Rust.InarowReview>}
 */
export function inarowReviewer(
  { replay: { board: game, squares, resigned, out_of_time } },
  host,
  { board, area, forbidden },
) {
  const last = game.moves.length;
  /** @type {Rust.InarowReview | null} */
  let review = null;
  const own = shapeOf(squares, squares, game.size);
  const playout = createPlayout(game.size, () => draw(host.index()));
  const shapeAt = (/** @type {number} */ index) => shapeOfMove(index, squares, game.size, game.set_up);

  /** @param {number} index */
  function draw(index) {
    const isEnd = index === last;
    const shape = shapeAt(index);
    const moment = review?.moments.find((moment) => moment.index === index);
    const played = isEnd ? "" : cellName(game.size, game.moves[index]);
    const playing = playout.present(
      moment ? momentWins(moment, game.moves, game.set_up) : [],
      squares,
      game.set_up,
    );
    const earlier = !isEnd && {
      moves: game.moves.slice(0, index),
      line: [],
      foul: null,
      forbidden: forbidden(),
    };
    const position = { ...game, ...earlier, squares };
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
    if (moment) {
      const title = h(
        "span",
        { "data-grade": "blunder" },
        t(`moment-${moment.kind}`, { mover: sideName(shape) }),
      );
      const rival = shapeAt(index + 1);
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
        game.foul && foulSentence(game.foul, game.size),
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
        isRivals: shapeAt(index) !== own,
      })),
    };
  }

  return {
    area,
    moves: last,
    legend: t("inarow-graph-legend", { side: sideName(own) }),
    buttons: [playout.node],
    draw,
    take,
  };
}
