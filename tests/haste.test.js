// Keys and clicks that come too quickly to have been meant for what they would hit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";

import { hand, merge, passByTyping, solutions } from "./support/make24.js";
import { act, playHands } from "./support/past.js";
import { AppWindow } from "./support/window.js";

test("typing on when the last hand times out leaves the run's result on screen", async (t) => {
  const window = await AppWindow.withProfile(t);
  await playHands(window, "quick24", 12);
  await window.call("continueMatch", "quick24");
  await act(window, { type: "next" });
  await window.call("leaveMatch");
  window.sql("UPDATE matches SET clock_ms = 87000");
  await window.show("play", { mode: "quick24" });
  await window.press("Carry on");
  while ((await window.all(".big-score")).length === 0) await window.hastyKeys("1 + ");
  for (const key of ["3", " ", "+", " ", "4", Key.ENTER]) await window.hastyKeys(key).then(() => sleep(300));
  await window.hastyKeys("5");
  await sleep(2_300);
  await window.hastyKeys(Key.ENTER);
  await sleep(300);
  await window.sees("You passed 12 of 13");
  await window.keys(Key.ENTER);
  await window.sees("level 14");
});

test("a double Enter skips neither a hand's result nor a recovery code", async (t) => {
  const window = await AppWindow.open(t);
  const twice = () => window.driver.actions().sendKeys(Key.ENTER).pause(150).sendKeys(Key.ENTER).perform();
  await window.type("name", "Mei");
  await window.type("password", "panda");
  await window.type("again", "panda");
  await twice();
  await window.press("I have written it down");
  await window.play("make24");
  await window.press("Deal, and start the clock");
  await window.type("answer", (await solutions(window))[0]);
  await twice();
  await sleep(300);
  await window.sees("Right! +", ".felt-panel");
});

test("a double click gives one step of a hint, and deals one hand", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("play", { mode: "practice24", settings: {} });
  await window.press("Deal");
  await hand(window);
  await window.doubleClick("Deal");
  await sleep(300);
  assert.equal(await window.stat("Dealt"), 2);

  await window.show("play", { mode: "level24", settings: { level: 1 } });
  await window.doubleClick("Hint");
  await window.find(".lit");
  await sleep(300);
  assert.deepEqual(await window.all(".solutions"), []);
});

test("a key that bounces presses once, and a double click leaves Enter its meaning", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("play", { mode: "level24", settings: { level: 1 } });
  await hand(window);
  await window.driver.actions().sendKeys("h").pause(100).sendKeys("h").perform();
  await window.find(".lit");
  await sleep(300);
  assert.deepEqual(await window.all(".solutions"), []);

  await window.show("play", { mode: "quick24", settings: {} });
  await window.press("Deal, and start the clock");
  await window.doubleClick("Give up");
  await window.find(".felt-panel");
  await window.keys(Key.ENTER);
  await window.sees("level 2 of 13");
});

test("a merged card stays picked when it is clicked, and a bulb's solution outlives the box", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.play("make24");
  await window.press("Deal, and start the clock");
  await merge(window, 0, "+", 1);
  const isPicked = async () => (await window.all(".merged", "aria-pressed"))[0];
  await window.click(".merged");
  assert.equal(await isPicked(), "true");
  await window.click(".merged");
  assert.equal(await isPicked(), "false");

  await window.press("Undo");
  await window.find(".spread > button:first-child");
  await passByTyping(window);
  await window.keys(Key.ENTER);
  await window.press("Hint");
  await window.find(".speech .equation");
  const solution = await window.value("answer");
  await window.type("answer", Key.BACK_SPACE);
  await window.sees(`${solution} = 24`, ".speech");
});
