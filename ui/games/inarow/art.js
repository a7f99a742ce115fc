import { InarowBoard } from "./board.js";

export function inarowArt(mode = "row") {
  const isFive = ["fiverow", "puzzlerow", "dailyrow", "ratedrow", "idearow"].includes(mode);
  const board = new InarowBoard(
    isFive ? { width: 9, height: 9, line: 5, exact: false } : { width: 3, height: 3, line: 3, exact: false },
  );
  const moves = isFive ? [40, 41, 32, 31, 48, 49, 24, 39, 50, 30, 56, 16] : [0, 2, 3, 6, 4, 8];
  board.show({ moves, line: [], squares: "first" });
  board.node.inert = true;
  return board.node;
}
