// A puzzle of a class's set, as the pupil plays it.

/** @import { SeatKit } from "../../../play/seat/types.js" */

import { h } from "../../../lib/dom.js";
import { sentences, t } from "../../../lib/words.js";
import { InarowBoard, cellName, otherSide, shapeOf, sideName } from "../board.js";

const SIZE = { width: 15, height: 15, line: 5, exact: false, renju: false };

/** @param {(number: number) => void} [place] */
export function puzzleBoard(place) {
  const board = new InarowBoard(SIZE, place);
  return { board, node: h("div", "inarow-square wooden", board.node) };
}

/** @param {Rust.InarowAttemptView} puzzle */
export function goalOf({ goal, squares, moves_left }) {
  const side = sideName(shapeOf(squares, squares, SIZE));
  return goal.type === "win"
    ? t("seat-goal-win", { side, count: moves_left })
    : t("seat-goal-defend", { side });
}

/**
 * Draws a puzzle as it was set, with some moves after it numbered.
 * @param {InarowBoard} board
 * @param {Rust.InarowAttemptView} puzzle
 * @param {number[]} line
 */
export function showLine(board, { moves, given, squares }, line) {
  board.show({ moves: [...moves.slice(0, given), ...line], line: [], squares });
  const shapeAt = (/** @type {number} */ ply) =>
    shapeOf(ply % 2 ? otherSide(squares) : squares, squares, SIZE);
  board.annotate(line.map((cell, ply) => ({ cell, kind: `order ${shapeAt(ply)}`, label: ply + 1 })));
}

/** @param {number[]} line */
export const lineText = (line) => line.map((cell) => cellName(SIZE, cell)).join(" ");

/** @type {SeatKit<"inarow">} */
export const seat = {
  mayGiveUp: true,
  board(act) {
    // A fingertip covers several points, so the first touch only marks one.
    const needsTwoTouches = matchMedia("(pointer: coarse)").matches;
    /** @type {number | null} */
    let marked = null;
    let isThinking = false;
    /** @type {Rust.InarowAttemptView | undefined} */
    let shown;
    const { board, node } = puzzleBoard(async (number) => {
      const cell = number - 1;
      if (isThinking || node.dataset.open !== "true") return;
      if (needsTwoTouches && cell !== marked) return board.annotate([{ cell: (marked = cell), kind: "lit" }]);
      [isThinking, marked] = [true, null];
      // The reply can take a search, and the stone must not wait for it.
      if (shown && !shown.moves.includes(cell))
        showLine(board, { ...shown, given: shown.moves.length }, [cell]);
      if (await act(cell)) board.refuse(number);
      isThinking = false;
    });
    return {
      node,
      show(puzzle, { isOpen, solution }) {
        const isDoubted = puzzle.phase === "doubted";
        // The next move is made from before the one that was doubted.
        const now = { ...puzzle, moves: isDoubted ? puzzle.moves.slice(0, -2) : puzzle.moves };
        if (shown?.moves.join() !== now.moves.join() || !isOpen) marked = null;
        [shown, node.dataset.open] = [now, `${isOpen}`];
        if (solution && puzzle.phase !== "solved") {
          showLine(board, puzzle, solution.solution);
          return t("seat-the-way", { moves: lineText(solution.solution) });
        }
        board.show(now);
        board.annotate(marked === null ? [] : [{ cell: marked, kind: "lit" }]);
        if (!isOpen) return "";
        return isDoubted
          ? t("seat-doubted")
          : sentences(goalOf(puzzle), needsTwoTouches && t("seat-touch-twice"));
      },
    };
  },
};
