import { TileBoard } from "./board.js";

const SHOWCASE = [1024, 512, 128, 32, 8, 16, 64, 4, 4, 2, 0, 0, 0, 0, 2, 0];

export function twenty48Art() {
  const board = new TileBoard(4);
  board.show(SHOWCASE);
  board.node.setAttribute("aria-hidden", "true");
  return board.node;
}
