// Five in a row as clubs play it: Renju, Swap2 and the clock.

import { skipClockTo } from "../clock.js";
import { DOUBLE_THREE, cell, place, untilStones } from "../inarow.js";

export async function visitTournament({ window, press, shoot }) {
  const play = (settings) => window.show("play", { mode: "fiverow", settings });
  await play({ renju: true, strength: null });
  await place(window, DOUBLE_THREE);
  await window.click(cell("H8"));
  await shoot("renju-forbidden", ".note.lit");

  await play({ renju: true, swap2: true, squares: "second", clock: { seconds: 300, increment: 3 } });
  await untilStones(window, 3);
  await shoot("swap2-choice", ".controls.whole .primary");
  await press("swap2-take-black");
  await untilStones(window, 4);
  await shoot("swap2-settled", ".seat .mark");
  await skipClockTo(window, "fiverow", 299_000);
  await shoot("clock-paused", ".notice");
  await press("resume");
  await shoot("clock-lost", ".inarow-board[inert] .mark");

  const size = { width: 3, height: 3, line: 3, exact: false };
  const clock = { seconds: 60, increment: 2 };
  await window.show("play", { mode: "boardrow", settings: { size, opponent: null, clock } });
  await window.click(".stage .cell");
  await shoot("clock-small-board", ".cell .mark");
  await window.show("modes", { game: "inarow", mode: "fiverow" });
  await shoot("tournament-options", ".choice");
  await window.show("home");
}
