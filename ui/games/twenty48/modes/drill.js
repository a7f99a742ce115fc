// A blunder to put right.

/** @import { Match, Mode } from "../../../play/types.js" */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { drillScreen } from "../../../play/drill.js";
import { TileBoard } from "../board.js";
import { directionBars, hintMarks, hintNote, nameOf } from "../coach.js";
import { steering } from "../steering.js";

/** @type {Mode<"drill2048">} */
export const drill = { screen: twenty48DrillScreen };

/** @param {Match<"drill2048">} match */
function twenty48DrillScreen(match) {
  const { side, tiles, played } = /** @type {Rust.Twenty48DrillBoard} */ (match.game.board);
  const board = new TileBoard(side);
  board.show(tiles);
  return drillScreen(match, {
    area: h("div", "board-area square", board.node),
    controls: steering(board.node, (tried) => match.act({ type: "try", tried }), match.signal),
    task: t("drill-task-2048", { move: nameOf(played) }),
    nameOf,
    draw: () => board.point({ best: match.game.best, worse: match.game.wrong.at(-1) ?? played }),
    async explain() {
      const advice = await match.ask(null);
      if (!advice) return null;
      board.point(hintMarks(advice));
      return h("div", "stack", hintNote(advice), directionBars(advice, played));
    },
  });
}
