// A missed win or block to find.

/** @import { Match, Mode } from "../../../play/types.js" */

import { fill, h, write } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { drillScreen } from "../../../play/drill.js";
import { ideaChip } from "../../../play/idea.js";
import { InarowBoard, boardArea, cellName, shapeOf } from "../board.js";
import { hintNotes, moveReason } from "../hint.js";
import { createPlayout } from "../playout.js";
import { foulNotes, foulSentence } from "../renju.js";

/** @type {Mode<"drillrow">} */
export const drill = { screen: inarowDrillScreen };

/** @param {Match<"drillrow">} match */
function inarowDrillScreen(match) {
  const position = /** @type {Rust.InarowDrillBoard} */ (match.game.board);
  const { size, moves, played, wins, squares, set_up } = position;
  const board = new InarowBoard(size, async (number) => {
    const refusal = await match.act({ type: "try", tried: number - 1 });
    const isRefused = refusal?.code === "illegal_action";
    foul = isRefused ? position.forbidden.find(({ cell }) => cell === number - 1) : undefined;
    if (isRefused) board.refuse(number);
    draw();
  });
  /** @type {Rust.InarowFoul | undefined} */
  let foul;
  const warning = h("p", { class: "inarow-notice", role: "alert" });
  /** @type {Rust.InarowHint | null} */
  let reason = null;
  const words = h("div", "stack");
  const playout = createPlayout(size, draw);

  function draw() {
    const { wrong, tried, best } = match.game;
    const playing = playout.present([reason?.win && { win: reason.win, moves }], squares, set_up);
    const kind = `played wrong ${shapeOf(squares, squares, size)}`;
    const misses = [...new Set([played, ...wrong])].map((cell) => ({ cell, kind, label: "×" }));
    const after = tried !== null && { ...position, moves: [...moves, tried], forbidden: [] };
    board.show(playing?.position ?? (after || position));
    board.node.inert = match.view.over;
    const refused = !match.view.over && foul;
    const lit = refused ? foulNotes(refused) : hintNotes({ cells: reason?.cells ?? [], best });
    board.annotate(playing?.notes ?? [...misses, ...lit]);
    write(warning, refused ? foulSentence(refused, size) : "");
    const speech = playing?.speech ?? (reason ? [ideaChip(reason.idea), moveReason(reason, size)] : []);
    fill(words, ...speech.map((part) => (typeof part === "string" ? h("p", {}, part) : part)));
  }

  const area = boardArea(board);
  area.append(warning);
  return drillScreen(match, {
    area,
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
