// A missed win or block to find.

/** @import { Match, Mode } from "../../../play/types.js" */

import { t } from "../../../lib/words.js";
import { drillScreen } from "../../../play/drill.js";
import { InarowBoard, boardArea, cellName, shapeOf } from "../board.js";

/** @type {Mode<"drillrow">} */
export const drill = { screen: inarowDrillScreen };

/** @param {Match<"drillrow">} match */
function inarowDrillScreen(match) {
  const position = /** @type {Rust.InarowDrillBoard} */ (match.game.board);
  const { size, moves, played, wins, squares } = position;
  const board = new InarowBoard(size, (number) =>
    moves.includes(number - 1) ? board.refuse(number) : match.act({ type: "try", tried: number - 1 }),
  );
  return drillScreen(match, {
    area: boardArea(board),
    task: t(wins ? "drill-task-win" : "drill-task-block", { move: cellName(size, played) }),
    nameOf: (cell) => cellName(size, cell),
    draw() {
      const { wrong, tried, best } = match.game;
      board.show({ ...position, moves: tried === null ? moves : [...moves, tried] });
      board.node.inert = match.view.over;
      board.annotate([
        ...[...new Set([played, ...wrong])].map((cell) => ({
          cell,
          kind: `played wrong ${shapeOf(squares, squares, size)}`,
          label: "×",
        })),
        ...(best === null ? [] : [{ cell: best, kind: "best" }]),
      ]);
    },
  });
}
