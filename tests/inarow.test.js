import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { AppWindow, cli, eventually } from "./support/window.js";

const marks = (window) => window.all(".stage .cell", "data-mark");

test("two people play by number and by click, and a bad number costs no turn", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.start("inarow", "Friend", "Circles");
  await window.sees("Circles to move");
  await window.keys("10", Key.ENTER);
  await window.sees("Type a number from 1 to 9.");
  await window.keys("1", Key.ENTER);
  await window.sees("Squares to move");
  await window.press("Cell 1: circle");
  await window.sees("Cell 1 is taken");
  await window.type("cell", "2");
  await window.press("Place");
  for (const number of [5, 3, 9]) await window.press(`Cell ${number}: empty`);
  await window.sees("Circles win!");
  assert.deepEqual(await window.all(".cell:not(.beaten) .number"), ["1", "5", "9"]);
  assert.deepEqual(await window.all(".inarow-lines path", "d"), ["M0.5 0.5L2.5 2.5"]);
});

test("best play draws with the perfect level, restarting loses, and both are tallied", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.start("inarow", "Perfect");
  const played = [];
  while (played.length < 9) {
    const points = played.map((cell) => `${cell % 3},${Math.floor(cell / 3)}`);
    const [x, y] = cli("row", "best", "--size", "3x3", "--win", 3, ...points)
      .best.split(",")
      .map(Number);
    played.push(y * 3 + x);
    await window.press(`Cell ${y * 3 + x + 1}: empty`);
    if (played.length === 9) break;
    const isReply = (mark, cell) => mark === "circle" && !played.includes(cell);
    played.push((await eventually("a reply", async () => (await marks(window)).findIndex(isReply) + 1)) - 1);
  }
  await window.sees("It is a draw");
  await window.press("Play again");
  await window.press("Cell 5: empty");
  await window.press("Restart");
  await window.press("Start a new one");
  await eventually("an empty board", async () => `${await marks(window)}` === `${Array(9).fill("none")}`);

  await window.press("Back");
  await window.sees("won or drawn: Perfect");
  await window.click(".leaders[data-game=inarow]");
  await window.sees("Mei You 0 1 1 1", "tr");
});

test("a hint gives the idea, then the marks, then the cell, and its fork can be played out", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.start("inarow", "Friend");
  for (const number of [1, 2, 5, 9]) await window.press(`Cell ${number}: empty`);
  await window.press("Hint");
  await window.sees("You can make two ways to win at once");
  await window.sees("Fork", ".chip.idea");
  assert.deepEqual(await window.all(".note"), []);
  await window.press("Next hint");
  await window.find(".note.lit");
  assert.deepEqual(await window.all(".note", "data-cell"), ["0", "4"]);
  await window.press("Next hint");
  await window.sees("makes a fork");

  const before = await marks(window);
  await window.press("Show Squares’ win");
  for (let move = 0; move < 2; move++) await window.press("Next move");
  await window.sees("completes the line and wins");
  await window.press("Close");
  await window.find(".note.best");
  assert.deepEqual(await marks(window), before);
});
