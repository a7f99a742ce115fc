import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { review } from "./support/analysis.js";
import { AppWindow, cli, eventually } from "./support/window.js";

/** The cells played so far, in order. */
async function played(window) {
  const numbers = (await window.all(".stage .cell", "data-move")).map(Number);
  return numbers
    .flatMap((number, cell) => (number ? [[number, cell]] : []))
    .sort(([a], [b]) => a - b)
    .map(([, cell]) => cell);
}

/** Plays the engine's move on the board of five in a row, and waits for the reply or the end. */
async function playBest(window) {
  const before = await played(window);
  const points = before.map((cell) => `${cell % 15},${Math.floor(cell / 15)}`);
  const [x, y] = cli("row", "best", "--size", "15x15", "--win", 5, "--millis", 300, ...points)
    .best.split(",")
    .map(Number);
  await window.press(`Cell ${String.fromCharCode(65 + x)}${15 - y}: empty`);
  const isOver = async () => (await window.all(".inarow-lines path")).length > 0;
  await eventually("a reply", async () => (await played(window)).length === before.length + 2 || isOver());
  return isOver();
}

test("beating the first level opens the second, and the game has a review", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.choose("inarow", "Five in a row");
  await window.sees("Play against level");
  assert.deepEqual(await window.all(".choice :disabled + span"), ["2", "3", "4", "5", "6", "7"]);
  await window.press("Start");
  await window.sees("Your turn");
  await window.keys(Key.ARROW_UP, Key.ARROW_RIGHT, Key.ENTER);
  await window.find("[aria-label='Cell I9: black']");
  await window.find(".cell[data-mark=white]");
  while (!(await playBest(window)));
  await window.sees("You win!");
  await window.sees("Next level");

  await window.press("Review");
  await window.find(".chart:has(progress[hidden]) .graph");
  await window.press("Analyse");
  await window.press("Save");
  await window.press("The moves");
  assert.match(await window.value("copied"), /^i9( [a-o]\d+){8,}$/);
  await window.press("Close");
  await window.press("Back");
  await window.sees("You won");
  await window.press("Play");
  await window.choose("inarow");
  await window.sees("Play against level");
  assert.deepEqual(await window.all(".choice :disabled + span"), ["3", "4", "5", "6", "7"]);
  await window.press("Back");
  await window.press("Tic-tac-toe", ".game-card");
  await window.find("[aria-label='Cell 9: empty']");
});

test("a pasted game shows a missed win, and can be played on", async (t) => {
  const window = await AppWindow.withProfile(t);
  await review(window, "e8d8f8a3g8a5h8a7o15i8");
  await window.click(".moment[aria-label='Move 9']");
  await window.sees("Black missed a win");
  await window.sees("I8 completes the line and wins.");
  assert.equal((await window.all(".note.lit")).length, 4);
  await window.press("Play from here");
  await window.press("Hint");
  await window.sees("One more stone wins!");
  assert.deepEqual(await window.all(".note.best"), []);
  await window.press("Next hint");
  await window.find(".note.best");
  await window.click(`.cell:nth-of-type(${Number((await window.all(".note.best", "data-cell"))[0]) + 1})`);
  await window.sees("You win!");
  await window.press("Play again");
  await window.sees("Your turn");
  await window.press("Back");
  await window.find(".moment[aria-label='Move 9']");
});

test("a review opens on Black's own mistake, and says when it lost the game", async (t) => {
  const window = await AppWindow.withProfile(t);
  // White's mistake comes first: it ignores an open three.
  await review(window, "h8 h9 i8 i9 j8 j9 a1 k9 a15 l9");
  await window.find(".moment[aria-label='Move 6']");
  await window.sees("Move 7 of 10");
  await window.sees("now White can force a win.");
  await window.sees("Open four", ".chip.idea");

  await window.press("Show White’s win");
  await window.sees("makes an open four, which can win at either end");
  for (const deed of ["blocks one way to win", "completes the line"]) {
    await window.press("Next move", ".playout");
    await window.sees(deed);
  }
  assert.deepEqual(await window.all(".note.order > span"), ["1", "2", "3"]);
  await window.find(".inarow-lines path");
  await window.keys(Key.ESCAPE);
  await window.sees("now White can force a win.");
  assert.equal((await played(window)).length, 6);
});

test("a puzzle refutes a wrong move, and accepts the engine's own way", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.choose("inarow", "Five-in-a-row puzzles");
  await window.click(".path h3:nth-of-type(2) + .step");
  await window.sees("Win in 2");
  // A wasted move may still leave a slower win, so waste them until the other side escapes.
  while (!/there is no forced win|can force a win|makes five/.test((await window.all(".speech"))[0])) {
    const { length } = await played(window);
    await window.click(".cell[data-mark=none]");
    await eventually("a reply", async () => (await played(window)).length === length + 2);
  }
  await window.press("Try again");
  await window.sees("Make five in a row");
  while (!(await playBest(window)));
  await window.sees("Solved, with 2 stars!");
});

test("a solved board shows each cell's result, and a board of one's own can be resigned", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.start("inarow", "Other boards", "Friend");
  await window.press("Threats");
  await window.find(".note.value");
  assert.deepEqual(await window.all(".note.value > span"), Array(16).fill("draw"));

  await window.press("Back");
  await window.choose("inarow", "My own");
  await window.type("width", "21", Key.ENTER);
  await window.sees("A board is 3 to 20 cells each way");
  await window.type("width", "20", Key.ENTER);
  await window.press("Cell T1: empty");
  await window.press("Resign");
  await window.press("Resign", "dialog");
  await window.sees("Squares win!");
  await window.press("Review");
  await window.find(".graph");
  await window.keys(Key.END);
  await window.sees("Circles resigned here.");
});

test("a defence shows how a wrong try loses, and its hint leads from the idea to a block", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("play", { mode: "idearow", settings: { idea: "open_three" } });
  await window.sees("Stop the threat");
  const { length } = await played(window);
  await window.click(".cell[data-mark=none]");
  await window.sees("can force a win");
  await window.click(".playout .button");
  await window.sees("makes an open four");
  await window.press("Try again");
  await eventually("the puzzle as it was", async () => (await played(window)).length === length);

  await window.press("Hint");
  await window.sees("three in a row with both ends open");
  assert.deepEqual(await window.all(".note"), []);
  await window.press("Next hint");
  await window.find(".note.lit");
  assert.deepEqual([(await window.all(".note.lit")).length, await window.all(".note.best")], [3, []]);
  await window.press("Next hint");
  await window.find(".note.best");
  await window.click(`.cell:nth-of-type(${Number((await window.all(".note.best", "data-cell"))[0]) + 1})`);
  await window.sees("That holds");
  await window.press("Next puzzle");
  await window.sees("2 / 5");
});

test("a rated puzzle that needed a hint lowers the rating, which Progress then charts", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.choose("inarow", "Rated puzzles");
  await window.press("Start");
  await window.sees("1200?");
  await window.press("Hint");
  await window.sees("You had help. Rating −");
  const rating = Number.parseInt((await window.all(".stat strong"))[0]);
  assert.ok(rating < 1200);
  await window.press("Skip");
  await window.sees("I am still finding your level");
  await window.show("progress");
  await window.sees("Five-in-a-row rating");
  await window.sees(`${rating}`);
});

test("a drill names its idea once it is answered, and the name leads to the lesson", async (t) => {
  const window = await AppWindow.withProfile(t);
  const from = { size: { width: 15, height: 15, line: 5, exact: false }, moves: "h8 h9 i8 i9 k8" };
  await window.show("play", { mode: "drillrow", settings: { from, played: 0, wins: false } });
  await window.press("Show the answer");
  await window.sees("blocks the broken three");
  assert.equal((await window.all(".note.lit")).length, 3);
  await window.press("Show the threat");
  await window.sees("Black: J8 makes an open four");
  await window.press("Close");
  await window.click(".chip.idea");
  await window.find("[data-screen=lesson], [data-screen=play]:not(:has(.playout))");
  await window.sees("Broken three");
});
