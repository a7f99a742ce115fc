// A class's game of 2048, as the pupil plays it.

/** @import { SeatKit } from "../../../play/seat/types.js" */

import { fill, h } from "../../../lib/dom.js";
import { TileBoard } from "../board.js";
import { steering } from "../steering.js";

/** @type {SeatKit<"twenty48">} */
export const seat = {
  mayGiveUp: false,
  board(act, signal) {
    const node = h("div", "swipe-area");
    /** @type {TileBoard | undefined} */
    let board;
    let shown = -1;
    return {
      node,
      controls: steering(node, act, signal),
      show({ side, tiles, motions, moves }) {
        if (!board) fill(node, (board = new TileBoard(side)).node);
        if (moves !== shown) board.show(tiles, moves === shown + 1 ? motions : []);
        shown = moves;
        return "";
      },
    };
  },
};
