// Renju, Swap2, the game clock and set-up stones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";
import { skipClockTo } from "./support/clock.js";
import { DOUBLE_THREE, cell, place, stones, untilStones } from "./support/inarow.js";
import { AppWindow } from "./support/window.js";

async function five(t, ...options) {
  const window = await AppWindow.withProfile(t);
  await window.start("inarow", "Five in a row", ...options);
  await window.find(".stage .cell");
  return window;
}

const seatColours = (window) => window.all(".seat .mark", "aria-label");

test("in Renju a forbidden point is marked, refused and explained, and White may play there", async (t) => {
  const window = await five(t, "Renju", "Friend");
  await window.sees("Black needs exactly five");
  await place(window, DOUBLE_THREE);
  assert.deepEqual(await window.all(".cell:has(.forbidden)", "aria-label"), [
    "Cell H8: empty, forbidden to Black: two open threes",
  ]);
  await window.click(cell("H8"));
  await window.sees("H8 makes two open threes at once", "[role=alert]");
  assert.deepEqual([await stones(window), (await window.all(".note.lit")).length], [8, 5]);

  await place(window, "A1 H8");
  await window.find("[aria-label='Cell H8: white']");
  assert.deepEqual(await window.all(".forbidden, .note.lit, .inarow-warning:not(:empty)"), []);
});

test("a game of Renju names its opening, and counts in Renju's own table", async (t) => {
  const window = await five(t, "Renju", "Friend");
  await place(window, "H8 H9 I9");
  await window.sees("Opening: Kagetsu, the Flower Moon (D4)");

  await window.show("play", { mode: "fiverow", settings: { renju: true, strength: 1 } });
  await place(window, "H8");
  await untilStones(window, 2);
  await window.press("Resign");
  await window.press("Resign", "dialog");
  await window.sees("Play again");
  assert.equal(window.sql("SELECT rule_set, verdict FROM scores"), "row.five.renju.1|loss");
});

test("in Swap2 the computer takes the better colour of the player's three stones", async (t) => {
  const window = await five(t, "Swap2", "I place them");
  await window.sees("Place three stones");
  await place(window, "H8 A1 I8");
  await window.sees("The computer took Black, so you play White.");
  assert.deepEqual(await seatColours(window), ["White", "Black"]);
  await place(window, "G8");
  await window.find("[aria-label='Cell G8: white']");
  await untilStones(window, 5);
});

test("in Swap2 the player picks a colour of the computer's three stones, or adds two", async (t) => {
  const window = await five(t, "Swap2", "I choose after");
  await window.sees("Which colour would you like?");
  await window.click(".cell[data-mark=none]");
  await window.sees("Pick a colour first");
  assert.equal(await stones(window), 3);
  await window.press("Take Black");
  await window.sees("You took Black");
  await untilStones(window, 4);
  assert.deepEqual(await seatColours(window), ["Black", "White"]);

  await window.press("Undo");
  await window.press("Undo", "dialog");
  await window.press("Add two stones");
  await window.sees("Add a white stone");
  for (const count of [4, 5]) {
    await window.click(".cell[data-mark=none]");
    await untilStones(window, count);
  }
  await window.sees("The computer took");
});

test("two friends go through Swap2, and a hasty key picks no colour", async (t) => {
  const window = await five(t, "Swap2", "Friend");
  await place(window, "H8 H9");
  // The choice appears under a finger that is still pressing Enter for a stone.
  await window.driver.actions().sendKeys(Key.ARROW_RIGHT, Key.ENTER).pause(150).sendKeys(Key.ENTER).perform();
  await window.sees("Friend to play");
  await sleep(300);
  assert.deepEqual([await stones(window), await seatColours(window)], [3, []]);
  await window.doubleClick("Add two stones");
  await place(window, "G7 K10");
  await window.sees("Two stones were added");
  await window.keys("w");
  await window.sees("Friend plays Black, and Mei plays White.");
  await window.sees("Mei to play");
});

test("a game on the clock waits through a crash, and is lost when the time runs out", async (t) => {
  const window = await five(t, "1 min + 2 s");
  assert.deepEqual(await window.all(".seat strong"), ["1:00", "No clock"]);
  await place(window, "H8");
  await untilStones(window, 2);
  await window.sees("0:58", ".seat.acting");
  await window.kill();
  await window.launch();
  await window.call("logIn", "Mei", "");
  await window.show("play", { mode: "fiverow" });
  await window.sees("the stones are hidden");
  assert.match((await window.all(".seat strong"))[0], /^0:5\d$/);
  assert.equal(await stones(window), 0);

  await skipClockTo(window, "fiverow", 60_000);
  await window.sees("0:02", ".seat .hurry");
  await window.press("Carry on");
  await window.sees("Your time ran out");
  assert.deepEqual([(await window.all(".seat strong"))[0], await stones(window)], ["0:00", 2]);
  assert.equal(window.sql("SELECT rule_set, verdict FROM scores"), "row.five.free.1|loss");
  await window.show("history");
  await window.sees("time ran out", ".past-game");
});

test("a game can go on from stones that were set up, with White to move", async (t) => {
  const window = await AppWindow.withProfile(t);
  const size = { width: 15, height: 15, line: 5, exact: false, renju: true };
  const from = { size, moves: "f8 g8 h9 h10 / h4 h5 h6 h7 h11 / white" };
  await window.show("play", { mode: "studyrow", settings: { from } });
  await window.sees("Your turn");
  assert.deepEqual([await stones(window), await window.all(".cell.last")], [9, []]);
  await place(window, "H3");
  await window.find("[aria-label='Cell H3: white']");
  await window.sees("You win!");
});
