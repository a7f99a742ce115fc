// The board, the buttons and the coach's words of one puzzle, whichever mode set it.

import { focusFirst, h } from "../../lib/dom.js";
import { offer } from "../../lib/haste.js";
import { play } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { hintStage, steppedHint } from "../../play/hint.js";
import { ideaChip } from "../../play/idea.js";
import { button, goOn } from "../../widgets/button.js";
import { InarowBoard, boardArea, cellName, mark, otherSide, shapeOf, sideName } from "./board.js";
import { hintNotes, hintSpeech } from "./hint.js";
import { createPlayout } from "./playout.js";

/** The idea, the stones and the move. */
const WHOLE_HINT = 3;

/**
 * @param {Rust.InarowSize} size
 * @param {(action: Rust.InarowPuzzleAction) => Promise<Rust.AppError | null>} act
 * @param {() => void} changed Draws the screen again.
 */
export function createAttempt(size, act, changed) {
  const playout = createPlayout(size, changed);
  const board = new InarowBoard(size, async (number) => {
    if (playout.stop()) return;
    if ((await act({ type: "place", number: `${number}` }))?.code === "cell_taken") board.refuse(number);
  });
  const hint = steppedHint(() => act({ type: "hint" }));
  const showWin = button(t("puzzle-show-win"), buyWin, { key: "W" });
  const retry = goOn(t("try-again"), () => act({ type: "retry" }));

  async function buyWin() {
    if (!(await act({ type: "show_win" }))) playout.start(0);
  }

  return {
    area: boardArea(board),
    buttons: [playout.node, hint.node, showWin, retry],

    /**
     * Draws the puzzle, and gives what to say of it. While a win is played out, that is all there is to say.
     * @param {Rust.InarowAttemptView} puzzle
     */
    present(puzzle) {
      const { phase, moves, squares, refutation, hint: shown } = puzzle;
      const playing = playout.present(
        [
          shown?.win && { win: shown.win, moves },
          refutation && { win: refutation, moves: moves.slice(0, -1) },
        ],
        squares,
      );
      const notes = hintNotes(shown ?? { cells: refutation?.stones ?? [], best: null });
      board.show(playing?.position ?? puzzle);
      board.annotate(playing?.notes ?? notes);
      board.node.inert = isStuck(puzzle) || phase === "solved";
      hint.hide(board.node.inert || playing !== null || shown?.steps === WHOLE_HINT);
      hint.show({ isOpen: phase === "to_move", isBegun: shown !== null, isWhole: false });
      [showWin.hidden, retry.hidden] = [!shown?.has_more, !isStuck(puzzle)];
      return { isPlaying: playing !== null, speech: playing?.speech ?? speech(puzzle) };
    },

    /**
     * Sounds a move, and puts the focus where play goes on.
     * @param {Rust.InarowAttemptView | null | undefined} before
     * @param {Rust.InarowAttemptView} puzzle
     * @param {HTMLElement} panel
     */
    follow(before, puzzle, panel) {
      if (!before || before.record.moves === puzzle.record.moves || puzzle.phase === "solved") return;
      play(puzzle.phase === "escaped" ? "wrong" : "move");
      if (isStuck(puzzle)) offer(panel);
      else focusFirst(document);
    },
  };
}

/** @param {Rust.InarowAttemptView} puzzle */
const isStuck = ({ phase }) => phase === "escaped" || phase === "doubted";

/**
 * The goal, beside a stone of the player's colour.
 * @param {Rust.InarowAttemptView} puzzle
 */
export const goalLine = ({ goal, squares, size }) =>
  h(
    "p",
    "level-goal verdict-line",
    mark(shapeOf(squares, squares, size)),
    goal.type === "win" ? t("win-in", { count: goal.moves }) : t("puzzle-defend"),
  );

/** @param {Rust.InarowAttemptView} puzzle */
function speech({ phase, goal, hint, refutation, moves, given, size, squares }) {
  if (hint) return hintSpeech(hint, size);
  if (phase === "solved") return [];
  const [you, other] = [squares, otherSide(squares)].map((side) => sideName(shapeOf(side, squares, size)));
  const [tried, cell] = moves.slice(-2).map((cell) => cellName(size, cell));
  if (refutation) {
    const sentence = t("puzzle-refuted", { tried, cell, other, idea: refutation.idea });
    return [ideaChip(refutation.idea), hintStage(sentence)];
  }
  const task = goal.type === "defend" && moves.length > given ? "defend_again" : goal.type;
  return [t(`puzzle-${phase}`, { cell, you, other, task })];
}
