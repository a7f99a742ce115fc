import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { setUp } from "./support/analysis.js";
import { ARROWS, board, playRounds, slides } from "./support/twenty48.js";
import { AppWindow, cli, eventually } from "./support/window.js";

/** Left ends the game whatever tile comes, and down does not. */
const ON_THE_EDGE = "16 128 64 32/8 16 32 64/16 32 64 128/0 8 16 32";

const hinted = async (window) =>
  (await window.find(".arrow.best").then(() => window.all(".arrow.best", "class")))[0].split(" ")[2];

test("a hint says what it costs, then shows a good move, four bars and why", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.play("twenty48");
  await board(window);
  await playRounds(window, 5);
  await window.press("Hint");
  await window.sees("later points will not count");
  await window.press("Cancel");
  assert.deepEqual(await window.all(".arrow"), []);

  await window.press("Hint");
  await window.press("Yes, use help");
  const direction = await hinted(window);
  assert.equal(cli("2048", "judge", await board(window), direction).grade, "fine");
  await window.sees("is best.", ".tile-note");
  assert.equal((await window.all(".bar-track")).length, 4);
  const score = await window.stat("Score");
  assert.ok(await slides(window, direction, () => window.keys(ARROWS[direction])));
  assert.deepEqual(await window.all(".arrow"), []);
  await window.sees(`${score} counts in the high scores`);
});

test("autoplay runs at any pace, and a key takes over while the engine is busy", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.play("twenty48");
  await window.press("Watch");
  await window.press("Yes, use help");
  await eventually("steady moves", async () => (await window.stat("Moves")) >= 3);
  await window.press("Fastest");
  await eventually("fast moves", async () => (await window.stat("Moves")) >= 1200);
  await window.keys(ARROWS.left);
  await window.sees("Watch", ".controls .button");
  assert.deepEqual(await window.all(".paces"), []);
  await window.press("Hint");
  const [direction, moves] = [await hinted(window), await window.stat("Moves")];
  assert.ok(await slides(window, direction, () => window.keys(ARROWS[direction])));
  assert.equal(await window.stat("Moves"), moves + 1);

  // A key does not wait for a hint, and the hint for the board before it is dropped.
  const [next] = Object.keys(cli("2048", "best", await board(window)).values);
  assert.ok(await slides(window, next, () => window.keys("t", ARROWS[next])));
  assert.deepEqual(await window.all(".arrow"), []);

  await window.press("Review");
  await window.find(".chart:has(progress[hidden]) .coach-band");
  await window.press("First move");
  await window.sees("The coach’s move, so it is not graded");
  await window.press("Back");
  await window.sees("Safety net");
});

test("the editor refuses what is no tile, and the safety net holds a blunder back", async (t) => {
  const window = await AppWindow.withProfile(t);
  await setUp(window, "twenty48");
  await window.type("cell0", "3 2", Key.ENTER);
  await window.sees("“3” is not a tile");
  await window.type("cell0", ` ${ON_THE_EDGE.replaceAll(" ", ", ")}`, Key.ENTER);
  await window.sees("Best", "[data-direction=down]");
  await window.press("Play from here");
  await window.press("Hint");
  await window.sees("Down is best.");
  assert.equal(await hinted(window), "down");

  await window.press("Safety net");
  await window.sees("The safety net is on");
  await window.keys(ARROWS.left);
  await window.sees("Are you sure?");
  await window.sees("After Left, the new tile ends the game every time; after Down, never.");
  assert.equal(await board(window), ON_THE_EDGE);
  await window.press("Play it anyway");
  await window.sees("No more moves");
});

test("the safety net weighs each board before the key, which then needs no search", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.show("play", { mode: "study2048", settings: {} });
  await window.run(`window.questions = [];
    const send = fetch;
    window.fetch = (url, options) => {
      const advise = url.endsWith("/request") && JSON.parse(options.body).request.advise;
      if (advise) questions.push(advise.question.type);
      return send(url, options);
    };`);
  const asked = (count) => eventually("a search", () => window.run(`return questions.length >= ${count}`));
  await window.press("Safety net");
  for (const count of [1, 2]) {
    await asked(count);
    const { best } = cli("2048", "best", await board(window));
    await slides(window, best, () => window.keys(ARROWS[best]));
  }
  await asked(3);
  assert.deepEqual(await window.run("return questions"), ["suspects", "suspects", "suspects"]);
});

test("following the hints finishes a level, which keeps its star and opens the next", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.choose("twenty48", "2048 levels", "Level 1, stars: 0 of 3");
  await board(window);
  const hints = [];
  while ((await window.all(".notice")).length === 0) {
    await window.press("Hint");
    const direction = await hinted(window);
    hints.push(...(await window.all(".tile-note")));
    await slides(window, direction, () => window.keys(ARROWS[direction]));
  }
  assert.match(hints.at(-1), /joins the two 64s/);
  await window.sees("Level done");
  await window.press("Next level");
  await window.sees("Level 2", ".subtitle");
  await window.press("Back");
  await window.find(".step .on");
});

test("the small and the large board have hints and their own high scores", async (t) => {
  const window = await AppWindow.withProfile(t);
  for (const size of ["3 × 3", "5 × 5"]) {
    await window.choose("twenty48", size);
    await window.click(".mode-detail .primary");
    if (size === "5 × 5") await window.press("Start a new one", "dialog");
    assert.equal((await board(window)).split("/").length, Number(size[0]));
    while ((await window.stat("Score")) === 0) await playRounds(window, 1);
    await window.press("Hint");
    await window.press("Yes, use help");
    await hinted(window);
    const score = await window.stat("Score");
    await window.press("Back");
    await window.click(".leaders[data-game=twenty48]");
    await window.sees(`Mei Your best ${score}`, "tr");
    await window.press("4 × 4");
    await window.sees("No scores yet");
    await window.press("Play");
  }
});
