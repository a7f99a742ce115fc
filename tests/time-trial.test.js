import assert from "node:assert/strict";
import { test } from "node:test";
import { skipClockTo } from "./support/clock.js";
import { ARROWS, board, playRounds } from "./support/twenty48.js";
import { AppWindow, eventually } from "./support/window.js";

const EMPTY = Array(4).fill("0 0 0 0").join("/");

async function trial(t) {
  const window = await AppWindow.withProfile(t);
  await window.start("twenty48", "Time trial");
  await window.sees("The clock starts with your first move");
  await window.sees("3:00", ".countdown");
  await playRounds(window, 4);
  await window.sees("2:5", ".countdown");
  return window;
}

test("a time trial hides its tiles while paused, and its score goes to its own table when the time is up", async (t) => {
  const window = await trial(t);
  const [tiles, score] = [await board(window), await window.stat("Score")];
  await window.press("Pause");
  await window.sees("the tiles are hidden");
  assert.equal(await board(window), EMPTY);
  await window.keys(...Object.values(ARROWS));
  await skipClockTo(window, "timed2048", 178_000);
  await window.sees("0:02", ".countdown");
  await window.click(".notice .primary");
  await window.sees("Time is up!");
  await window.sees("0:00", ".countdown");
  assert.deepEqual([await board(window), await window.stat("Score")], [tiles, score]);
  assert.equal(window.sql("SELECT rule_set, points FROM scores"), `timed2048.3|${score}`);

  await window.press("Review", ".notice");
  await window.find(".chart");
  await window.show("scores", { table: "timed2048.3" });
  await window.sees(`${score}`, ".ranks .own");
  await window.show("history");
  await window.sees("Time trial 3 minutes", ".past-game");
});

for (const [help, helped] of [
  ["Hint", (window) => window.find(".arrow.best")],
  ["Undo", (window, moves) => eventually("undo", async () => (await window.stat("Moves")) < moves)],
])
  test(`${help} in a time trial ends the count, and the clock runs on`, async (t) => {
    const window = await trial(t);
    const [score, moves] = [await window.stat("Score"), await window.stat("Moves")];
    await window.press(help);
    await window.sees("later points will not count");
    await window.click("dialog .primary");
    await helped(window, moves);
    assert.equal((await window.call("view")).clock.paused, false);
    assert.notEqual(await board(window), EMPTY);
    assert.equal(window.sql("SELECT points FROM scores"), `${score}`);
  });
