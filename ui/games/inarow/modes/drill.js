// A missed win or block to find.

/** @import { Match, Mode } from "../../../play/types.js" */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { drillScreen } from "../../../play/drill.js";
import { ideaChip } from "../../../play/idea.js";
import { InarowBoard, boardArea, cellName, shapeOf } from "../board.js";
import { hintNotes, moveReason } from "../hint.js";
import { createPlayout } from "../playout.js";

/** @type {Mode<"drillrow">} */
export const drill = { screen: inarowDrillScreen };

/** @param {Match<"drillrow">} match */
function inarowDrillScreen(match) {
  const position = /** @type {Rust.InarowDrillBoard} */ (match.game.board);
  const { size, moves, played, wins, squares } = position;
  const board = new InarowBoard(size, (number) =>
    moves.includes(number - 1) ? board.refuse(number) : match.act({ type: "try", tried: number - 1 }),
  );
  /** @type {Rust.InarowHint | null} */
  let reason = null;
  const words = h("div", "stack");
  const playout = createPlayout(size, draw);

  function draw() {
    const { wrong, tried, best } = match.game;
    const playing = playout.present([reason?.win && { win: reason.win, moves }], squares);
    const kind = `played wrong ${shapeOf(squares, squares, size)}`;
    const misses = [...new Set([played, ...wrong])].map((cell) => ({ cell, kind, label: "×" }));
    board.show(playing?.position ?? { ...position, moves: tried === null ? moves : [...moves, tried] });
    board.node.inert = match.view.over;
    board.annotate(playing?.notes ?? [...misses, ...hintNotes({ cells: reason?.cells ?? [], best })]);
    const speech = playing?.speech ?? (reason ? [ideaChip(reason.idea), moveReason(reason, size)] : []);
    fill(words, ...speech.map((part) => (typeof part === "string" ? h("p", {}, part) : part)));
  }

  return drillScreen(match, {
    area: boardArea(board),
    afterwards: playout.node,
    task: t(wins ? "drill-task-win" : "drill-task-block", { move: cellName(size, played) }),
    nameOf: (cell) => cellName(size, cell),
    draw,
    async explain() {
      reason = await match.ask(null);
      draw();
      return words;
    },
  });
}
