// One game has one result, whichever screen shows it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";

import { review } from "./support/analysis.js";
import { hand, passByTyping, solutions, takeHand } from "./support/make24.js";
import { act, playHands, playTwenty48, slideRounds, studyAll } from "./support/past.js";
import { AppWindow, cli } from "./support/window.js";

async function copied(window, game) {
  await window.show("daily");
  await window.press("Copy result", `[data-game=${game}]`);
  await window.find("textarea");
  const text = await window.value("copied");
  await window.press("Close");
  return text.split("\n")[1];
}

async function inHistory(window) {
  await window.show("history");
  return (await window.all(".past-game .result"))[0];
}

test("a helped daily 2048 shows what it had before the help, on Finish, its end, the copy and History", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.call("startMatch", "daily2048", {});
  const { score, moves } = (await slideRounds(window, 4)).game;
  await window.call("acceptHelp", "daily2048");
  const later = (await slideRounds(window, 6)).game.score;
  assert.ok(later > score);
  await window.show("play", { mode: "daily2048" });
  await window.press("Finish");
  await window.sees(`before you used help: ${score}.`);
  await window.press("Finish");
  await window.sees(`you went on to ${later}`);
  assert.deepEqual(await window.all(".big-score"), [`${score}`]);
  assert.equal(await copied(window, "twenty48"), `${moves} moves · ${score} points · before help`);
  assert.equal(await inHistory(window), `${score}`);
});

test("a daily 24 that was helped from its second hand counts one hand everywhere", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("play", { mode: "daily24", settings: {} });
  let points;
  for (let number = 1; number <= 5; number++) {
    await window.click(".felt-panel .primary");
    await hand(window);
    if (number === 2) points = (await window.call("acceptHelp", "daily24")).game.score;
    await passByTyping(window);
  }
  await window.sees(`${points}`, ".big-score");
  await window.sees("Finished, with help");
  await window.press("Review", ".notice");
  await window.find(".hand-chips");
  assert.deepEqual((await window.all(".hand-chip", "class")).slice(0, 2), [
    "hand-chip solved",
    "hand-chip hinted",
  ]);
  assert.match(await copied(window, "make24"), new RegExp(`^●○* · ${points} points · before help$`));
  await window.sees(`${points}`, ".day-table");
  assert.equal(await inHistory(window), `${points}`);
});

test("a run that goes on past its 13 hands keeps its ranked score, and one that was left has none", async (t) => {
  const window = await AppWindow.withProfile(t);
  await playHands(window, "quick24", 15);
  assert.equal(await inHistory(window), Number(window.sql("SELECT points FROM scores")).toLocaleString("en"));
  await window.sees("13 of 13 solved · played on to");
  await playHands(window, "quick24", 2);
  await window.call("startMatch", "quick24", {});
  await window.show("history");
  await window.sees("Not finished", ".past-game .result");
});

test("a race names its winner and who took each hand, and no two racers look alike", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("play", { mode: "race24", settings: { guests: ["Bo", "Player 4", ""], to_win: 3 } });
  assert.deepEqual(await window.all(".racer .name"), ["Mei", "Bo", "Player 4 (W)", "Player 4 (P)"]);
  for (let point = 0; point < 3; point++) await takeHand(window, "m");
  await window.sees("Bo wins the race!");
  await window.keys(Key.ENTER);
  await window.press("Review");
  await window.sees("Bo won", ".review-stats");
  await window.keys(Key.END);
  await window.sees("Bo took it");
  await window.sees("Their solution");
  await window.press("Back");
  await window.sees("Bo won", ".past-game");
});

test("answers that hints gave are not called the player's own", async (t) => {
  const window = await AppWindow.withProfile(t);
  const hint = { type: "hand", action: { type: "hint" } };
  let view = await window.call("startMatch", "find24", {});
  while (!view.over) {
    while (!view.game.hand.advice?.solution) view = await act(window, hint);
    view = await act(window, {
      type: "hand",
      action: { type: "answer", text: view.game.hand.advice.solution.formula },
    });
  }
  await window.show("history");
  await window.sees(`${view.game.total} with hints`, ".past-game");
  await window.click(".past-game");
  await window.sees("Solved with a hint");

  await window.show("play", { mode: "practice24", settings: {} });
  do await window.press("Deal");
  while ((await solutions(window)).length > 0);
  await window.press("Hint");
  await window.press("No solution");
  await window.sees("As the hint said");
  assert.equal(await window.stat("Right"), 0);
});

test("Progress reads the mean of recent hands, and draws nothing for a game never played", async (t) => {
  const window = await AppWindow.withProfile(t);
  await playHands(window, "quick24", 16);
  await studyAll(window);
  window.sql(`UPDATE measures SET value = iif(entry = (SELECT max(entry) FROM measures WHERE topic = 'speed24'), 15.6, 1)
    WHERE topic = 'speed24'`);
  await window.show("progress");
  await window.sees("1.9 s per hand, in your last 16");
  assert.deepEqual(await window.all(".chart-card:not([data-measure=speed24]) :is(svg, canvas)"), []);
});

test("a code is kept once it is made, and its table has every try in which something was seen", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.press("Daily");
  await window.press("Make a code");
  await window.press("24, standard");
  const code = await (await window.find(".recovery-code")).getText();
  await window.press("Back");
  await window.press(code);
  await window.press("Play");
  await window.find(".lesson");
  await window.show("play", { mode: "code24", settings: { code } });
  await window.press("Deal, and start the clock");
  await passByTyping(window);
  await window.press("Back");
  await window.sees("Not finished First", ".ranks");
});

test("a finished game opens from History although a new one stands on the same board", async (t) => {
  const window = await AppWindow.withProfile(t);
  const code = await window.call("newCode", "twenty48-3");
  await playTwenty48(window, "code2048", { code });
  await window.call("startMatch", "code2048", { code });
  await window.show("history");
  await window.click(".past-game:last-child");
  await window.find(".graph");
  assert.equal((await window.call("continueMatch", "code2048")).helped, false);
});

test("the coach speaks of the target that is set, the move that was played and the board that is drawn", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("play", { mode: "practice24", settings: { target: 100 } });
  for (let said = ""; !said.includes("100");) {
    await window.press("Deal");
    await window.press("Answer");
    await window.find(".felt-panel");
    [said = ""] = await window.all(".speech > p.small:last-child:not(.difficulty)");
    assert.doesNotMatch(said, /24/);
  }

  const [board, played] = ["2 8 64 4/2 32 128 256/4 16 64 512/0 2 16 32", "down"];
  assert.equal(cli("2048", "judge", board, played).grade, "mistake");
  await window.show("play", { mode: "drill2048", settings: { board, played } });
  await window.press("Show the answer");
  await window.find(".bars");
  await window.find(`.arrow.worse.${played}`);

  const size = { width: 3, height: 3, line: 3, exact: false };
  await review(window, "b2 b3 b1 a1 c3 a3", { size });
  await window.sees("Cell 7 leads to a fork, whatever the reply.");
  await window.sees("Cell 8 was played instead.");
  assert.deepEqual(await window.all(".note.best", "data-cell"), ["6"]);
  assert.doesNotMatch((await window.all(".speech"))[0], /numbers/);

  await window.show("play", { mode: "row", settings: { opponent: "easy" } });
  await window.press("Hint");
  await window.sees("your streak will end");
});
