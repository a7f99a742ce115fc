import { RowBoard, TIC_TAC_TOE } from "./board.js";

export function rowArt(kind = "row") {
  const isFive = ["fiverow", "puzzlerow", "dailyrow"].includes(kind);
  const board = new RowBoard(isFive ? { width: 9, height: 9, line: 5, exact: false } : TIC_TAC_TOE);
  const moves = isFive ? [40, 41, 32, 31, 48, 49, 24, 39, 50, 30, 56, 16] : [0, 2, 3, 6, 4, 8];
  board.show({ moves, line: [], squares: "first" });
  board.node.inert = true;
  return board.node;
}
