// How much the database grows with each move, once the games have been studied.

import { playHands, playTicTacToe, playTwenty48, studyAll } from "../support/past.js";
import { report, withWindow } from "./measure.js";

const MOVES_A_YEAR = 3_000 * 365;
/** Short games, which are the worst case: a game costs far more than a move. */
const PLAYERS = [
  ["2048, a beginner's games", 60, playTwenty48, "sum(summary ->> 'moves')"],
  // Three merges solve a hand.
  [
    "Quick 24",
    20,
    (window) => playHands(window, "quick24", 13, (hand) => hand % 5 === 0),
    "3 * sum(summary ->> 'hands')",
  ],
  ["Tic-tac-toe", 300, playTicTacToe, "sum(summary ->> 'moves')"],
];

export async function storage() {
  for (const [name, games, play, moves] of PLAYERS) {
    await withWindow(async (window) => {
      const bytes = () =>
        Number(
          window.sql(
            "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
          ),
        );
      await window.show("settings");
      const before = bytes();
      for (let game = 0; game < games; game++) await play(window);
      await studyAll(window);
      const aMove = (bytes() - before) / Number(window.sql(`SELECT ${moves} FROM matches`));
      report(
        name,
        `${aMove.toFixed(1)} bytes a move; ${((aMove * MOVES_A_YEAR) / 1e6).toFixed(1)} MB a year`,
      );
    });
  }
}
