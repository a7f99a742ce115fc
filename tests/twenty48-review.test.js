import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { board, playToTheEnd, reviewOneMove } from "./support/twenty48.js";
import { AppWindow, cli } from "./support/window.js";

const [PLAYED, BETTER] = [".way:first-child", ".way:last-child"];

/** Plays a game by going round the four directions, which keeps no habit, and opens its review. */
async function reviewCarelessGame(window) {
  await window.play("twenty48");
  await playToTheEnd(window);
  const [score] = await window.all(".big-score");
  await window.press("Review", ".notice");
  await window.find(".chart:has(progress[hidden]) .graph");
  return score;
}

test("a review opens with the game's habits, and leads to its lesson and back", async (t) => {
  const window = await AppWindow.withProfile(t);
  await reviewCarelessGame(window);
  await window.sees("What this game shows");
  await window.sees("Keep the corner", ".habits");
  assert.match((await window.all(".outlook"))[0], /^Your chance of \d+: about \d+%$/);
  await window.keys(Key.HOME, Key.ARROW_RIGHT, Key.ARROW_RIGHT);
  await window.sees("Move 3 of", ".subtitle");
  const [label] = await window.all(".habits-summary .button");
  await window.click(".habits-summary .button");
  await window.find("[data-screen]:not([data-screen=review]) .tile-board");
  await window.sees(label.split(": ")[1].trim(), ".bar");
  await window.press("Back");
  await window.sees("Move 3 of", ".subtitle");
});

test("a faulted move stands beside the better one, and both ways can be watched", async (t) => {
  const window = await AppWindow.withProfile(t);
  const [rows, played] = ["2 8 64 4/2 32 128 256/4 16 64 512/0 2 16 32", "down"];
  const { better, reason } = cli("2048", "judge", rows, played);
  const slid = (direction) =>
    cli("2048", "slide", rows, direction)
      .board.map((row) => row.join(" "))
      .join("/");
  await reviewOneMove(window, rows, played);
  await window.sees(`A new ${reason.tile} within ${reason.within} moves`, ".way-foot");
  assert.deepEqual([await board(window, PLAYED), await board(window, BETTER)], [slid(played), slid(better)]);
  assert.equal(await board(window, ".way-before"), rows);
  assert.equal((await window.all(".way-chance")).length, 2);

  await window.press("Show both ways");
  await window.sees(`There is the new ${reason.tile}!`, BETTER, 30_000);
  await window.sees(`No new ${reason.tile}`, PLAYED, 30_000);
  const sum = (text) =>
    text
      .split(/[ /]/)
      .map(Number)
      .filter((tile) => tile >= reason.tile)
      .reduce((a, b) => a + b, 0);
  assert.ok(sum(await board(window, BETTER)) > sum(rows));
  assert.equal(sum(await board(window, PLAYED)), sum(rows));
  await window.press("Compare again");
  assert.equal(await board(window, PLAYED), slid(played));
});

test("a review jumps between the moments that mattered, and a position can be tried again", async (t) => {
  const window = await AppWindow.withProfile(t);
  const score = await reviewCarelessGame(window);
  const moments = await window.all(".moment", "aria-label");
  assert.ok(moments.length <= 8 && (await window.stat("Accuracy")) < 100);
  for (const [index, moment] of moments.entries()) {
    if (index > 0) await window.press("Next moment");
    await window.sees(`${moment} of`, ".subtitle");
    assert.match((await window.all(".coach h2"))[0], /was a (mistake|blunder)|Bad luck|trouble began/);
  }
  await window.keys(Key.HOME, Key.ARROW_RIGHT);
  await window.sees("Move 2 of", ".subtitle");
  const position = await board(window, PLAYED);
  await window.press("Play from here");
  await window.sees("Not for the high scores");
  assert.equal(await board(window), position);
  await playToTheEnd(window);
  await window.press("Back");
  await window.find(".graph");
  await window.press("Back");
  await window.show("scores", { table: "2048.4x4.10" });
  await window.sees(score, "td");
  assert.equal((await window.all("tbody tr")).length, 1);
});
