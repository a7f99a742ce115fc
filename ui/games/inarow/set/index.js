// A set of puzzles, as the teacher makes it and sees it.

/** @import { SetKit } from "../../../play/seat/types.js" */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { countField, ideasField, secondsField } from "../../../play/seat/fields.js";
import { goalOf, lineText, puzzleBoard, showLine } from "./seat.js";

/** @type {(puzzle: Rust.InarowAttemptView, line: number[]) => Node} */
function picture(puzzle, line) {
  const { board, node } = puzzleBoard();
  showLine(board, puzzle, line);
  return node;
}

/** @type {SetKit<"inarow">} */
export const set = {
  fields: (recipe, ideas, changed) => [
    countField("puzzles", [3, 5, 8, 10, 15], recipe, changed),
    ideasField(ideas, recipe, changed),
    secondsField(recipe, changed),
  ],
  recipeFor: (idea, usual) => ({ ...usual, ideas: [/** @type {Rust.InarowIdea} */ (idea)] }),
  label: (_, index) => t("puzzle-number", { level: index + 1 }),
  picture: ({ puzzle }) => picture(puzzle, []),
  solutions: ({ solution }) => [lineText(solution)],
  steps: ({ puzzle, solution }) =>
    Array.from({ length: solution.length + 1 }, (_, count) => ({
      picture: picture(puzzle, solution.slice(0, count)),
      words: count === 0 ? goalOf(puzzle) : lineText(solution.slice(0, count)),
    })),
  work(puzzle) {
    const line = puzzle.moves.slice(puzzle.given);
    return [
      h("div", "picture", picture(puzzle, line)),
      h("p", {}, line.length > 0 ? lineText(line) : t("work-nothing")),
    ];
  },
};
