// The analysis board and its dialogs.

import { Key } from "selenium-webdriver";
import { analyse, clickCell } from "../analysis.js";

const RENJU = `(;GM[4]SZ[15]RU[Renju]PB[Mei]PW[Lan]
  ;B[hh];W[hg];B[ig];W[gi](;B[ii];W[ih];B[gg];W[ff];B[jj];W[kk];B[fg];W[jg])(;B[gg];W[ii];B[fh]))`;

export async function visitAnalysis({ window, press, shoot, word }) {
  await window.show("home");
  await press("analyse", "[data-game=inarow]");
  await press("set-up");
  for (const name of ["h8", "i9", "g8"]) await clickCell(window, name);
  await shoot("row-set-up", ".cell[data-mark=black]");
  await press("back");
  await press("open-record");
  await shoot("open-record", "[name=record]");
  await window.paste("record", RENJU + RENJU.replace("Mei", "Bo"));
  await window.keys(Key.ENTER);
  await shoot("choose-record", ".record-row");
  await window.click(".record-row");
  await window.click(".side-line .move");
  await window.type("comment", await word("makes-three"), Key.ESCAPE);
  await window.click(".variation:last-child .move:last-of-type");
  await shoot("analysis", ".engine-line:not([hidden]) ~ .engine-line:not([hidden])");
  await window.click(".moves .chip");
  await shoot("change-rule", "dialog .choice");
  await press("cancel");
  await press("save-record");
  await shoot("save-record", ".save-ways");
  await press("copy-picture");
  await shoot("copied-picture", "canvas");
  await press("close");

  await analyse(window, "b2 b3", { size: { width: 3, height: 3, line: 3, exact: false } });
  await shoot("row-analysis", "[data-value=win]");
  await analyse(window, "16384 8192 4096 2/2048 1024 512 0/256 128 64 2/4 2 2 8", { mode: "study2048" });
  await shoot("2048-endgame", ".direction[data-grade=blunder]");
  await analyse(window, "256 128 32 4/8 16 64 2/2 0 4 0/0 0 0 2", { mode: "study2048" });
  await window.keys("a", "w", "a");
  await press("tile-by-hand");
  await window.click(".direction:enabled");
  await shoot("place-tile", ".tile-placer button");
  await press("tile-dealt");
  await window.show("history", { list: "analyses" });
  await shoot("history-analyses", "[data-analysis]");
  await window.show("home");
}
