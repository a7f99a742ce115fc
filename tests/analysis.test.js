// The analysis board, and the files that come to it and leave it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { analyse, clickCell, listsMoves, review, setUp } from "./support/analysis.js";
import { board } from "./support/twenty48.js";
import { AppWindow, cli, eventually } from "./support/window.js";

const game = (black, moves) => `(;GM[4]SZ[15]PB[${black}]PW[Bo]${moves})\r\n`;

test("a record is opened, branched and commented, found again after a restart, and saved", async (t) => {
  const window = await AppWindow.withProfile(t);
  const [opened, saved] = ["club.sgf", "mine.sgf"].map((name) => join(window.home, name));
  writeFileSync(opened, game("Lan", ";B[hh]") + game("<b>小美</b>", ";B[hh];W[hg]C[<i>Direct</i>];B[ih]"));
  await window.press("Analyse", "[data-game=inarow]");
  await window.press("Open");
  await window.press("Choose a file…");
  await window.chooseFile("Open a game", opened);
  await window.sees("2 games");
  await window.press("<b>小美</b> – Bo");
  await listsMoves(window, "H8 H9 I8");
  await window.sees("<i>Direct</i>", ".move-list");

  await window.keys(Key.HOME, Key.ARROW_RIGHT);
  for (const name of ["i9", "j10"]) await clickCell(window, name);
  await listsMoves(window, "H8 H9 (I9 J10) I8");
  await window.type("comment", "Safer ] 更稳");
  await window.type("analysis-name", "Club night", Key.ENTER);
  await eventually("the name to be stored", () => window.sql("SELECT name FROM analyses") === "Club night");

  await window.kill();
  await window.launch();
  await window.type("name", "Mei", Key.ENTER);
  await window.press("History");
  await window.press("Analyses");
  await window.click("[data-analysis]");
  await listsMoves(window, "H8 H9 (I9 J10) I8");
  await window.click(".side-line .move:nth-of-type(2)");
  await eventually("the comment", async () => (await window.value("comment")) === "Safer ] 更稳");
  await window.keys("m");
  await listsMoves(window, "H8 I9 (H9 I8) J10");
  await window.keys(Key.ARROW_LEFT, Key.DELETE);
  await listsMoves(window, "H8 H9 I8");
  await window.keys("u");
  await listsMoves(window, "H8 I9 (H9 I8) J10");

  await window.press("Save");
  await window.press("SGF, with variations");
  await window.chooseFile("SGF, with variations", saved);
  await window.sees("The file is saved.");
  assert.deepEqual(cli("row", "read", saved).moves, ["h8", "i9", "j10"]);
  assert.match(readFileSync(saved, "utf8"), /Club night[^]*Safer \\] 更稳[^]*Direct/);
});

test("the engine draws its lines, proves a win and names it, and hasty keys lose no step", async (t) => {
  const window = await AppWindow.withProfile(t);
  await analyse(window, "h8 h9 i8 i9");
  await window.find(".engine-line:last-child:not([hidden])");
  assert.equal((await window.all(".note.candidate")).length, 5);
  await window.hastyKeys(Key.HOME, ...Array(3).fill(Key.ARROW_RIGHT), Key.DELETE, "u");
  await window.sees("I8", ".move[aria-current]");
  await listsMoves(window, "H8 H9 I8 I9");
  await window.sees("White ", ".engine-status");

  await clickCell(window, "a1");
  await clickCell(window, "j8");
  await clickCell(window, "a3");
  await window.sees("Wins in 2", ".engine-line[data-value=win]");
  await window.sees("Open four", ".engine-line .chip.idea");
  await window.click(".engine-line button");
  await window.sees("Loses in 1", ".engine-line");
  await window.press("Play from here");
  await window.sees("Playing on");
  await window.press("Back");
  await window.sees("Loses in 1", ".engine-line");
});

test("a click on a review's board starts a variation, and one side's mistakes go to the trainer", async (t) => {
  const window = await AppWindow.withProfile(t);
  await review(window, "e8 d8 f8 a3 g8 a5 h8 a7 o15 i8");
  await window.click(".move[data-reviewed='8'][data-grade]");
  await window.sees("Black missed a win");
  await clickCell(window, "i8");
  await window.sees("Black won", ".engine-status");
  await window.sees("I8", ".side-line");
  await window.press("Save");
  await window.press("I played Black");
  await window.sees("waiting for you");
  await window.press("Close");
  await window.press("Back");
  await window.sees("to practise", ".home");
});

test("stones are set up in any order, and Renju's forbidden points show on them", async (t) => {
  const window = await AppWindow.withProfile(t);
  await setUp(window, "inarow");
  await window.press("Renju");
  for (const name of ["g8", "i8", "h9", "h7", "a1", "a1"]) await clickCell(window, name);
  await window.press("Analyse");
  await window.find(".engine-line:not([hidden])");
  assert.equal((await window.all(".cell[data-mark=black]")).length, 4);
  const forbidden = await window.all(".cell[data-foul=double_three]", "aria-label");
  assert.deepEqual(
    forbidden.map((label) => label.match(/[A-O]\d+/)[0]),
    ["H8"],
  );
  assert.ok(!(await window.all(".note.candidate", "data-cell")).includes("112"));
  await window.press("Play from here");
  await window.sees("Playing on");
  assert.equal((await window.all(".cell[data-mark=black]")).length, 4);
});

test("a game of 2048 in another app is followed by placing each new tile", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.press("Analyse", "[data-game=twenty48]");
  await window.press("Open");
  await window.paste("record", "2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0");
  await window.keys(Key.ENTER);
  await window.sees("Nothing moves that way.", "[data-direction=up]");
  await window.sees("Best", ".direction");
  await window.press("I place them");
  await window.keys("d");
  await window.press("A 4 in row 4, column 1");
  const shows = (rows) => eventually(rows, async () => (await board(window)) === rows);
  await shows("0 0 0 4/0 0 0 0/0 0 0 0/4 0 0 0");
  await window.keys("w");
  await window.sees("Where did the new tile land?");
  await window.keys(Key.ARROW_DOWN, "2");
  await shows("4 0 0 4/0 2 0 0/0 0 0 0/0 0 0 0");
  await window.keys(Key.HOME);
  await shows("2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
});

test("a crowded endgame of 2048 shows the exact chance of each direction", async (t) => {
  const window = await AppWindow.withProfile(t);
  await analyse(window, "16384 8192 4096 2/2048 1024 512 0/256 128 64 2/4 2 2 8", { mode: "study2048" });
  await window.sees("81.8% to join a second 64", "[data-direction=left][data-grade=best]");
  await window.sees("This moves one of the seven largest tiles.", "[data-direction=right]");
  await window.hastyKeys("a", "v");
  await window.sees("The last position", "[data-side=review]");
});
