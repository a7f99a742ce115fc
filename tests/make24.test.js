import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { hand, merge, passByClicking, passByTyping, solutions } from "./support/make24.js";
import { AppWindow, cli, eventually } from "./support/window.js";

async function quick24(t) {
  const window = await AppWindow.withProfile(t);
  await window.play("make24");
  await window.press("Deal, and start the clock");
  return window;
}

test("a whole run: wrong answers, typing, clicking, a hint, and the high scores", async (t) => {
  const window = await quick24(t);
  const cards = await hand(window);
  const wrongValue = ["+", "*", "-"]
    .map((sign) => cards.join(sign))
    .find((text) => !cli("24", "check", text, ...cards).ok);
  for (const [text, message] of [
    ["(1+", "missing"],
    ["1gh", "cannot be used"],
    [`${cards.join("+")}+99`, "There is no 99 among your cards."],
    [wrongValue, "You made"],
  ]) {
    await window.type("answer", text, Key.ENTER);
    await window.sees(message, ".felt-message");
    assert.equal(await window.value("answer"), text);
  }
  await passByTyping(window);
  await window.press("No, later");
  await window.press("Continue");
  await window.press("Yes");

  const dealt = await hand(window);
  await merge(window, 0, "+", 1);
  assert.equal((await hand(window))[0], `${Number(dealt[0]) + Number(dealt[1])}`);
  await window.press("Undo");
  await eventually("the cards to part", async () => `${await hand(window)}` === `${dealt}`);
  await passByClicking(window);
  await window.keys(Key.ENTER);

  await hand(window);
  await window.keys("h");
  await eventually("the hint", () => window.value("answer"));
  assert.equal((await window.all(".bulbs .on")).length, 2);
  await window.keys(Key.ENTER);
  await window.sees("Right! +100");
  await window.press("Yes");
  await window.press("Give up");
  await window.sees("Here is one way");

  for (let level = 5; level <= 13; level++) {
    await window.press("Yes");
    await passByTyping(window);
  }
  await window.sees("You passed 12 of 13");
  await window.sees("A new record!");
  const [score] = await window.all(".big-score");

  await window.press("Review", ".notice");
  await window.press("All hands");
  await window.sees("Solved with a hint");
  assert.equal((await window.all(".review .verdict.good")).length, 11);
  await window.press("Retry the 2 you missed");
  await passByTyping(window);
  await window.press("Next hand");
  await passByTyping(window);
  await window.sees("You solved them all!");
  await window.press("Done");
  await window.find(".hand-chips");
  await window.press("Back");
  await window.press("High scores", ".notice");
  await window.sees(`Mei Your best ${score}`, "tr");
});

test("a hand survives a pause and a kill, and then times out on the real clock", async (t) => {
  const window = await quick24(t);
  const cards = await hand(window);
  const seconds = async () => Number((await window.all(".ring"))[0]);
  await eventually("the clock to run", async () => (await seconds()) <= 87);
  await window.keys(Key.ESCAPE);
  await window.sees("Paused");
  assert.deepEqual(await window.all(".spread button"), []);
  const left = await seconds();

  await window.kill();
  await window.launch();
  await window.press("Mei");
  await window.press("Continue");
  await window.sees("Paused");
  assert.equal(await seconds(), left);
  await window.press("Carry on");
  assert.deepEqual(await hand(window), cards);

  await window.keys("1");
  await window.sees("Time is up", ".felt-panel", 120_000);
  assert.ok(cli("24", "check", (await window.all(".equation"))[0], ...cards).ok);
  assert.deepEqual([await window.stat("Tested"), await window.stat("Passed")], [1, 0]);
  await window.sees("level 2 of 13");
});

test("practice deals on request, and judges a claim of no solution", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.start("make24", "24 practice", "14", "Whole numbers only");
  await window.sees("Ready when you are");
  assert.equal((await window.all(".spread .back")).length, 4);
  const seen = new Set();
  while (seen.size < 2) {
    await window.press("Deal");
    assert.ok(!(await hand(window)).includes("1"), "an ace counts 14");
    const count = (await solutions(window, "--whole")).length;
    await window.press("No solution");
    await window.sees(count ? "There is a way" : "Right! This hand has no solution");
    if (count) await window.press("Answer");
    await window.find(".felt-panel");
    assert.equal((await window.all(".solutions > li")).length, count);
    seen.add(count > 0);
  }
});

test("a first run offers the gentle rules before the clock starts", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.play("make24");
  await window.press("Deal easier cards");
  await window.sees("Gentle", ".bar");
  assert.ok((await hand(window)).every((value) => Number(value) <= 10));
  assert.equal((await window.call("view")).game.limit_ms, 180_000);
});

test("a dialog stops the clock, and History leads back to the unfinished run", async (t) => {
  const window = await quick24(t);
  await passByTyping(window);
  await window.keys(Key.ENTER);
  const cards = await hand(window);
  await window.keys("?");
  await window.find(".shortcuts");
  await eventually("a pause", async () => (await window.call("view")).clock.paused);
  await window.press("Close");
  await window.find(".notice .primary:focus");
  await window.show("history");
  await window.click(".past-game");
  await window.press("Continue");
  await window.click(".notice .primary");
  assert.deepEqual(await hand(window), cards);
});
