// A missed win or block to find.

/** @import { DrillAction, DrillView, RowDrillBoard } from "../../../bindings.js" */
/** @import { Match } from "../../match.js" */

import { t } from "../../../lib/words.js";
import { drillScreen } from "../../drill.js";
import { RowBoard, boardArea, cellName } from "../board.js";

/** @param {Match<DrillView<RowDrillBoard, number>, DrillAction<number>>} match */
export function rowDrillScreen(match) {
  const position = /** @type {RowDrillBoard} */ (match.game.board);
  const { size, moves, played, wins } = position;
  const board = new RowBoard(size, (number) =>
    moves.includes(number - 1) ? board.refuse(number) : match.act({ type: "try", tried: number - 1 }),
  );
  return drillScreen(match, {
    game: "row",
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
          kind: "played wrong square",
          label: "×",
        })),
        ...(best === null ? [] : [{ cell: best, kind: "best" }]),
      ]);
    },
  });
}
