import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { advance, finishLesson, lessonView, makeMove, toPage } from "./support/lessons.js";
import { passByTyping } from "./support/make24.js";
import { AppWindow } from "./support/window.js";

async function firstLesson(t, game) {
  const window = await AppWindow.withProfile(t);
  await window.press("Yes, teach me");
  await window.press(game, ".next-card");
  await window.sees("Watch", ".lesson-coach");
  return window;
}

test("a new player learns to join cards, is answered on a wrong try, and Home leads on", async (t) => {
  const window = await firstLesson(t, "24");
  await window.keys(Key.ENTER);
  await window.sees("3 + 2 = 5");
  await window.keys(Key.ENTER);
  await window.sees("Press the 4, then the +, then the 2.");
  assert.equal((await window.all(".operator")).length, 2);
  await makeMove(window, { merge: { left: 0, operator: "-", right: 1 } });
  await window.sees("Minus takes away, so that made only 2.");
  await window.sees("4 − 2 = 2");
  await window.press("Try again");
  await makeMove(window, { merge: { left: 0, operator: "+", right: 1 } });
  await window.sees("You joined them!");
  for (const [page, answer] of [
    [3, "5+3"],
    [5, "8+1"],
    [6, "7+3"],
  ]) {
    await toPage(window, page);
    await window.type("answer", answer, Key.ENTER);
    await window.find(".lesson-words.right");
  }
  await finishLesson(window);
  assert.equal((await window.all(".notice .stars .on")).length, 3);
  await window.press("See the path");
  await window.sees("24 · 3 stars");
  await window.press("Play", ".bar");
  await window.sees("Take away", ".next-card");
  await window.keys("l");
  await window.sees("A minus takes away.");
  await toPage(window, 2);
  await makeMove(window, { merge: { left: 0, operator: "-", right: 1 } });
  await window.sees("Press the bigger card first.");
});

test("the first lesson of 2048 is played with the arrow keys, and survives a crash", async (t) => {
  const window = await firstLesson(t, "2048");
  await toPage(window, 2);
  await window.find(".arrow.best");
  await window.keys(Key.ARROW_LEFT);
  await window.sees("Press the arrow that points right");
  await window.keys(Key.ARROW_RIGHT);
  await window.sees("You did it!");
  const before = await lessonView(window);
  await window.kill();
  await window.launch();
  await window.type("name", "Mei", Key.ENTER);
  await window.click(".next-card .primary");
  await window.find(".lesson-coach");
  assert.deepEqual(await lessonView(window), before);
  await finishLesson(window);
  await window.sees("Lesson finished!");
  await window.keys(Key.ENTER);
  await window.sees("Watch", ".lesson-coach");
  assert.notEqual((await lessonView(window)).lesson, before.lesson);
});

test("the first lesson in a row shows a line, and hasty keys skip no answer", async (t) => {
  const window = await firstLesson(t, "In a row");
  await window.press("Show me");
  await window.find(".inarow-lines path");
  await toPage(window, 2);
  await window.find(".note.best");
  await window.keys("8");
  await window.sees("Three in a line!");
  await toPage(window, 5);
  await makeMove(window, 7);
  await window.hastyKeys(Key.ENTER);
  await window.sees("That stops the circles, but you could have won.");
  await finishLesson(window);
  await window.press("Next: Block");
  await window.sees("Two circles are in a line");
});

test("the Renju lessons explain a forbidden point that is tried, and win by forcing one", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("learn", { game: "inarow" });
  await window.click("[data-stop=forbidden]");
  await toPage(window, 4);
  await window.click(".stage .inarow-board:not([inert]) > .cell[data-foul=double_four]");
  await window.sees("That makes two fours, which Renju forbids Black.");
  assert.equal((await window.all(".stage .note.lit")).length, 7);
  await finishLesson(window);
  await window.press("Next: Forcing a forbidden point");
  await toPage(window, 2);
  await makeMove(window, 30);
  await window.sees("You took the forbidden point yourself");
  await finishLesson(window);
  await window.sees("Lesson finished!");
});

test("a player who knows the game passes part of the check, which opens stronger opponents", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.press("No, I have played");
  await window.press("In a row", ".next-card");
  await window.sees("No hints this time");
  for (const cells of [[6], [0, 8], [0], [0]]) {
    for (const [index, cell] of cells.entries()) {
      if (index > 0) await window.sees("Good, keep going.");
      await makeMove(window, cell);
    }
    await window.find(".lesson-words:is(.right, .wrong)");
    await advance(window);
  }
  await window.sees("You know the first part, so you can skip it.");
  await window.press("See the path");
  await window.sees("Five in a row", "[data-state=next]");
  await window.show("modes", { game: "inarow", mode: "fiverow" });
  assert.equal((await window.all(".mode-detail label:has(:disabled)")).length, 5);
});

test("the last level before a new technique leads to its lesson", async (t) => {
  const window = await AppWindow.withProfile(t);
  window.sql("INSERT INTO levels VALUES (1, 'level24.1', 3)");
  await window.press("Learn");
  await window.click("[data-state=next] .stop");
  await window.sees("Level 2");
  for (let hands = 0; hands < 4; hands++) {
    await passByTyping(window, "--whole");
    if (hands < 3) await window.keys(Key.ENTER);
  }
  await window.press("Next: Add and subtract");
  await window.sees("which is too big");
});
