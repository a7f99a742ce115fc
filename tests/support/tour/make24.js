// The screens of 24.

import { Key } from "selenium-webdriver";
import { hand, passByTyping, solutions } from "../make24.js";
import { playRace } from "../past.js";

export async function visitCardModes({ window, press, shoot }) {
  const open = async (mode) => {
    await press("modes", "[data-game=make24]");
    await press(`mode-${mode}`);
  };
  const leave = async () => {
    await press("back");
    await window.find(".modes, .home");
    if ((await window.all(".modes")).length > 0) await press("back");
  };
  await open("level24");
  await window.click(".step");
  for (let hands = 0; hands < 3; hands++) {
    await passByTyping(window, "--whole");
    await window.keys(Key.ENTER);
  }
  for (const label of ["hint", "show-answer"]) await press(label);
  await shoot("level-hint", ".lit");
  await press("back");
  await shoot("levels", ".path");
  await press("back");

  await open("rated24");
  await press("start");
  for (let hands = 0; hands < 6; hands++) {
    await window.click(".felt-panel .primary");
    await (hands % 3 === 1 ? press("reveal") : passByTyping(window));
  }
  await shoot("rated", ".solutions");
  await leave();

  await open("race24");
  await window.click("form > .options .choice label:last-child");
  await shoot("race-options", "[name=guest3]");
  await press("start");
  await press("deal");
  await shoot("race-open", "[aria-keyshortcuts=P]");
  await window.keys("m");
  await shoot("race-answering", ".race-banner");
  await window.show("history");
  await playRace(window);
  await window.show("history");
  await window.click(".past-game");
  await shoot("race-review", ".hand-chip .avatar");
  await window.show("home");

  await open("find24");
  await press("start");
  const [first] = await solutions(window);
  await window.type("answer", first, Key.ENTER);
  await window.find(".solutions");
  await window.type("answer", first, Key.ENTER);
  await shoot("find-all", ".felt-message:not(:empty)");
  await leave();

  await open("practice24");
  await shoot("practice-options", "[name=target]");
  await press("mode-solver24");
  await window.type("cards", "2 3 5 7 11");
  await shoot("solver-entry", ".rank-pad");
  await window.keys(Key.ENTER);
  await press("show-all");
  await shoot("solver", ".solutions");
  await press("back");
  await press("mode-worksheet24");
  await shoot("worksheet", ".paper");
  await leave();
}

export async function visitCards({ window, press, shoot }) {
  await press("modes", "[data-game=make24]");
  await press("mode-quick24");
  await shoot("modes", ".mode-detail");
  await press("start");
  await shoot("quick24-ready", ".lesson");
  await press("deal-and-start");
  for (let level = 1; level <= 13; level++) {
    await hand(window);
    if (level === 6) {
      for (const target of [".spread > :first-child", ".operator", ".spread > :nth-child(2)"])
        await window.click(target);
      await window.click(".operator:nth-child(3)");
      await shoot("quick24", ".merged");
      await press("undo");
      await window.find(".spread > button:first-child");
    }
    await passByTyping(window);
    if (level === 1) await shoot("quick24-passed", ".felt-panel");
    if (level < 13) await window.keys(Key.ENTER);
  }
  await shoot("quick24-over", ".notice");
  await press("review", ".notice");
  await press("all-hands");
  await shoot("quick24-review", ".review");
  await press("close");
  await window.show("home");
}
