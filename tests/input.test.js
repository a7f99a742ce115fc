// Boards, answers and move lists as they are pasted, and the way back to them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";

import { listsMoves, setUp } from "./support/analysis.js";
import { ARROWS, board } from "./support/twenty48.js";
import { AppWindow, cli, eventually } from "./support/window.js";

const editorCells = (window) =>
  window.run("return visible('.editor-board input').map(({ value }) => value).join()");
const editorShows = (window, cells) => eventually(cells, async () => (await editorCells(window)) === cells);

test("the editor keeps the blank cells of a pasted sheet, and names what is wrong with a board", async (t) => {
  const window = await AppWindow.withProfile(t);
  await setUp(window, "twenty48");
  await window.paste("cell5", "\t\t\t4\n\t\t2\t8\n\t\t16\t32\n2\t64\t128\t512\n");
  await editorShows(window, ",,,4,,,2,8,,,16,32,2,64,128,512");
  await window.paste("cell0", ",,2\r\n,4,\r\n8,,1k");
  await editorShows(window, ",,2,,4,,8,,1024");
  await window.paste("cell0", "2 4/8 16 32/2 4 8");
  await window.sees("row 1 has 2");
  await window.type("cell0", ",2,,4, 8 0 16 2 4 8");
  await window.sees("more numbers than this board has cells");
  await editorShows(window, ",2,,4,8,,16,2,4");
  await window.press("Board as text");
  await window.keys("2 . .", Key.ENTER, ". 4 .", Key.ENTER, ". . 8");
  await window.press("Set it up");
  await editorShows(window, "2,,,,4,,,,8");
});

test("a board that was set up is played on, its last move is undone, and Back returns to it", async (t) => {
  const window = await AppWindow.withProfile(t);
  const rows = "16 128 64 32/8 16 32 64/16 32 64 128/0 256 512 1024";
  await setUp(window, "twenty48");
  await window.paste("cell0", rows);
  await window.sees("", "[name=cell15][data-rank='10']");
  await window.press("Analyse");
  await window.press("Play from here");
  await window.sees("Not for the high scores");
  await window.keys(ARROWS.left);
  await window.press("Undo", ".notice");
  await eventually("the move to be undone", async () => (await board(window)) === rows);
  await window.press("Back");
  await window.press("Set up");
  await editorShows(window, rows.split(/[ /]/).join().replace(",0,", ",,"));
});

test("a move list is read as the command line reads it, and Back keeps the move", async (t) => {
  const window = await AppWindow.withProfile(t);
  const text = "Round 3\n1. h8 h9 2. i8 (2. g7 f6) g8\n3. j8? 0-1";
  await window.choose("inarow", "Analysis board");
  await window.press("Open");
  await window.type("record", "h8? h8", Key.ENTER);
  await window.sees("Move list · move 2 · “h8”: That cell is already taken.");
  await window.paste("record", text);
  await window.press("Open");
  await listsMoves(window, "H8 H9 I8 G8 J8");
  await window.press("Save");
  await window.press("The moves");
  assert.equal(await window.value("copied"), "h8 h9 i8 g8 j8");
  const file = join(window.home, "game.txt");
  writeFileSync(file, text);
  assert.equal(cli("row", "read", file).moves.join(" "), "h8 h9 i8 g8 j8");
  await window.press("Close");

  await window.keys(Key.HOME, ARROWS.right, ARROWS.right);
  await window.press("Play from here");
  await window.sees("Playing on");
  await window.press("Back");
  await window.sees("H9", ".move[aria-current]");
});

test("an answer in steps passes, pasted line by line too, and a wrong step is named", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("solver24");
  await window.type("cards", "2♠ 3♥ 5♦ 7♣", Key.ENTER);
  await window.type("answer", "3×7=22, 5-2=3, 22+3=24", Key.ENTER);
  await window.sees("Look again at “3×7 = 22”. It makes 21.");
  await window.paste("answer", "3*7=21\n5-2=3\n21+3=24\n");
  await window.keys(Key.ENTER);
  await window.sees("Right!");
});
