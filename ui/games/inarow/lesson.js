/** @import { Mode } from "../../play/types.js" */

import { fill, focusFirst, h, isDialogOpen, whenChanged } from "../../lib/dom.js";
import { isPlain } from "../../lib/keys.js";
import { t } from "../../lib/words.js";
import { lessonScreen } from "../../play/lesson.js";
import { extraKeys } from "../../widgets/extra-keys.js";
import { InarowBoard, isTicTacToe } from "./board.js";
import { hintNotes } from "./hint.js";
import { foulNotes } from "./renju.js";

/** @type {Mode<"lessonrow">} */
export const lesson = {
  screen(match, details) {
    const [node, whenSizeChanges] = [h("div", "lesson-board"), whenChanged()];
    /** @type {InarowBoard} */
    let board;
    /** @param {number} number */
    async function place(number) {
      if (await match.act({ type: "try", tried: number - 1 })) board.refuse(number);
    }
    /** @param {KeyboardEvent} event */
    function placeByNumber(event) {
      const isOpen = isTicTacToe(match.game.frames[0].board.size) && !board.node.inert && !isDialogOpen();
      if (isOpen && isPlain(event) && !event.repeat && /^[1-9]$/.test(event.key)) place(Number(event.key));
    }
    document.addEventListener("keydown", placeByNumber, { signal: match.signal });
    return lessonScreen(match, details, {
      node,
      look: "square inarow-square",
      draw({ board: position, lit }, { pointed, isOpen }) {
        whenSizeChanges(position.size, () => {
          board = new InarowBoard(position.size, place);
          const isNumbered = isTicTacToe(position.size);
          if (isNumbered) board.node.querySelectorAll(".cell")[4].toggleAttribute("data-first");
          const numbers = isNumbered && extraKeys(t("keys-place"), "1–9");
          fill(node, board.node, extraKeys(t("keys-walk"), "← ↑ → ↓", "Enter"), numbers);
        });
        board.show(position);
        board.annotate(position.foul ? foulNotes(position.foul) : hintNotes({ cells: lit, best: pointed }));
        const wasClosed = board.node.inert;
        board.node.inert = !isOpen;
        if (isOpen && wasClosed) focusFirst(node);
      },
    });
  },
};

/** @param {Rust.InarowLessonBoard} position */
export function picture(position) {
  const board = new InarowBoard(position.size);
  board.show(position);
  board.node.inert = true;
  return board.node;
}
