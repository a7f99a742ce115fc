import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { hand, passByTyping } from "./support/make24.js";
import {
  multiply,
  playHands,
  playOneOfEach,
  playTicTacToe,
  playTwenty48,
  slideRounds,
  studyAll,
} from "./support/past.js";
import { ARROWS, board } from "./support/twenty48.js";
import { AppWindow, eventually } from "./support/window.js";

const count = (window, selector, wanted) =>
  eventually(`${wanted} of ${selector}`, async () => (await window.all(selector)).length === wanted);

test("History filters by game and date, and each game and high score opens as a replay and a review", async (t) => {
  const window = await AppWindow.withProfile(t);
  await playOneOfEach(window);
  window.sql("UPDATE matches SET played_at = played_at - 10 * 86400000 WHERE kind = '2048'");
  window.sql("UPDATE scores SET scored_at = scored_at - 10 * 86400000 WHERE rule_set LIKE '2048%'");
  await window.press("History");
  await count(window, ".past-game", 4);
  await window.run("visible('[name=day]')[0].focus()");
  await window.keys("01", Key.ARROW_RIGHT, "01", Key.ARROW_RIGHT, "2001");
  await window.sees("No games here");
  await window.press("Today");
  await count(window, ".past-game", 3);
  await window.keys(Key.ARROW_RIGHT);
  assert.deepEqual(await window.all(".filters label:has(:checked) span"), ["Games", "This week"]);
  await window.press("2048");
  await window.sees("No games here");
  await window.press("24");
  await count(window, ".past-game", 2);
  await window.click(".past-game:last-child");
  await window.sees("This one got away");
  await window.sees("Hand 3 of 13");
  await window.find(".solutions");
  await window.keys(Key.HOME, "r");
  await window.sees("Solved in");
  await window.press("Back");
  await count(window, ".past-game", 2);
  await window.press("In a row");
  await window.click(".past-game[data-game=inarow]");
  await window.find(".graph");

  await window.call("register", "Bo", "");
  await window.show("scores", { table: "2048.4x4.10" });
  await window.press("Today");
  await window.sees("No scores yet");
  await window.press("All time");
  await window.press("Review this game of Mei");
  await window.sees("Mei · ", ".subtitle");
  await window.find(".moment");
  await window.press("Back");
  await window.find(".ranks");
  await window.press("In a row");
  const boards = ["3 × 3", "4 × 4", "6 × 5", "Five in a row", "Exactly five", "Renju"];
  assert.deepEqual(await window.all("[aria-label=Board] span"), boards);
});

test("History shows each game once, after a failed load and a double click too", async (t) => {
  const window = await AppWindow.withProfile(t, { mayLogErrors: true });
  await window.show("settings");
  await playTicTacToe(window);
  await studyAll(window);
  multiply(window, 70);
  await window.press("History");
  await window.find(".past-game");
  window.sql("ALTER TABLE matches RENAME TO away");
  await window.press("Show more");
  await window.sees("Try again");
  window.sql("ALTER TABLE away RENAME TO matches");
  await window.press("Try again");
  await window.find(".past-game:nth-child(31):focus");
  await window.run("const [more] = visible('.past-games + button'); more.click(); more.click()");
  await window.find(".past-game:nth-child(61):focus");
  const shown = await window.all(".past-game", "data-review");
  assert.deepEqual([shown.length, new Set(shown).size], [70, 70]);
});

test("History says how much of a helped game counted, and keys scroll it as soon as it opens", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("settings");
  for (let game = 0; game < 10; game++) await playTicTacToe(window);
  await window.call("startMatch", "2048", {});
  const view = await slideRounds(window, 5);
  await window.call("acceptHelp", "2048");
  while ((await window.call("autoplay", false)).game.score === view.game.score);
  await window.call("leaveMatch");
  await window.press("History");
  await window.sees(`${view.game.moves} moves · before help · played on to`, ".past-game");
  assert.equal((await window.all(".past-game .result"))[0], `${view.game.score}`);
  await window.keys(Key.PAGE_DOWN);
  await eventually("a scroll", () => window.run("return visible('.scrolls')[0].scrollTop > 0"));
});

test("mistakes of all three games come back from Home, and go once they are mended", async (t) => {
  const window = await AppWindow.withProfile(t);
  await playHands(window, "quick24", 1, () => true);
  await window.call("startMatch", "row", { opponent: null });
  for (const number of "152496")
    await window.call("command", { type: "act", action: { type: "place", number } });
  await window.call("leaveMatch");
  await window.show("home");
  await window.press("2 mistakes to practise");
  await window.sees("but there was a win");
  await window.click(".cell:nth-of-type(7)");
  await window.sees("7 is not it");
  await window.click(".cell:nth-of-type(3)");
  await window.sees("3 is the best move");
  await window.press("Next");
  await passByTyping(window);
  await window.press("Next");
  await window.sees("All practised for today");

  while (window.sql("SELECT count(*) FROM mistakes WHERE kind = 'drill2048'") === "0") {
    await playTwenty48(window);
    await studyAll(window);
  }
  await window.show("home");
  await window.keys("m");
  await window.sees("Can you find a better move?");
  const [worse] = await window.all(".arrow.worse", "class");
  await window.keys(ARROWS[worse.split(" ")[2]]);
  await window.sees("is not it");
  await window.press("Show the answer");
  await window.sees("The best move is");
  await window.find(".bars");
});

test("each daily challenge has one try, a table, a streak and a result to copy", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.press("Daily: 0 of 3");
  await window.press("Play", "[data-game=make24]");
  await window.press("Deal, and start the clock");
  await passByTyping(window);
  for (let left = 4; left > 0; left--) {
    await window.keys(Key.ENTER);
    await hand(window);
    await window.press("Give up");
    await window.find(".felt-panel, .notice");
  }
  await window.press("See today’s table");
  await window.sees("Streak: 1 day", "[data-game=make24]");
  await window.sees("Mei", ".day-table");
  await window.press("Copy result");
  await window.find("textarea");
  const shared = await window.value("copied");
  assert.match(shared, /^Suan · Daily 24 · \d{4}-\d\d-\d\d\n●○○○○ · 1\d\d points\nStreak: 1 day$/);
  await window.press("Close");

  await window.press("Play", "[data-game=twenty48]");
  await board(window);
  await window.keys(ARROWS.left, ARROWS.down, ARROWS.right);
  await window.press("Finish");
  await window.press("Finish");
  await window.press("See today’s table");

  await window.press("Play", "[data-game=inarow]");
  for (let isOver = false; !isOver;) {
    await window.press("Hint");
    await window.press("Next hint");
    await window.find(".note.lit");
    await window.press("Next hint");
    await window.find(".note.best");
    const [cell] = await window.all(".note.best", "data-cell");
    await window.click(`.cell:nth-of-type(${Number(cell) + 1})`);
    await count(window, ".note.best", 0);
    await window.find(".controls button:enabled");
    isOver = (await window.all(".controls .primary")).length > 0;
  }
  await window.press("See today’s table");
  await count(window, ".day-table .leader", 3);
  assert.deepEqual(await window.all(".daily-card .primary span"), [
    "Copy result",
    "Copy result",
    "Copy result",
  ]);
});

test("a code gives another computer the same tiles, however it is typed, and a slip is caught", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.press("Daily");
  await window.press("Make a code");
  await window.press("2048 on 4 × 4");
  const code = await (await window.find(".recovery-code")).getText();
  const play = async (window) => {
    await window.press("Play", ".invitation");
    await board(window);
    await window.keys(...Array(3).fill(Object.values(ARROWS)).flat());
    await window.press("Back");
    await window.find(".invitation");
    await window.press("Back");
    await window.press(code);
    await window.press("Continue");
    return board(window);
  };
  const reached = await play(window);
  await window.kill();

  const friend = await AppWindow.withProfile(t);
  await friend.press("Daily");
  await friend.type("code", (code[0] === "A" ? "B" : "A") + code.slice(1), Key.ENTER);
  await friend.sees("That code has a slip in it");
  await friend.type("code", ` ${code.toLowerCase().replace("-", "  ")}`, Key.ENTER);
  assert.equal(await play(friend), reached);
});

test("Progress invites with no games, and charts three or ten thousand", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.press("Progress");
  await window.sees("Play a game or take a lesson");
  await window.sees("Try Rated puzzles next");
  await window.press("Play", ".next-up");
  await window.sees("Only the first try counts");
  await window.show("progress");
  assert.deepEqual(await window.all(".game-progress", "data-game"), ["make24"]);

  await window.show("settings");
  await playOneOfEach(window);
  while (window.sql("SELECT count(*) FROM scores WHERE verdict IN ('win', 'draw')") === "0")
    await playTicTacToe(window);
  await window.press("Progress");
  await count(window, ".line-chart canvas", 5);
  await window.sees("ready for another look");
  await studyAll(window);
  multiply(window, 10_000);
  await window.show("progress");
  await count(window, ".line-chart canvas", 5);
  await window.press("Factor pair");
  await window.sees("I see an 8");
  await window.press("Back");
  await window.press("Practise: Factor pair");
  await window.sees("Practice in one idea");
  await passByTyping(window);
});
