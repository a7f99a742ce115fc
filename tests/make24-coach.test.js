import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { hand, merge, passByTyping, solutions } from "./support/make24.js";
import { AppWindow, cli, eventually } from "./support/window.js";

/** Presses for hints until the move shows, and plays the cards and the sign that light up. */
async function followHint(window, ...presses) {
  for (const label of presses) await window.press(label);
  await window.sees("Start with the lit cards");
  const [, left, right] = (await window.all(".hint-stage"))[1]
    .replaceAll("−", "-")
    .replaceAll("\u00a0", " ")
    .match(/: \(?(\S+?)\)? \S \(?(\S+?)\)? =/);
  const piles = await window.all(".spread > *", "data-value");
  const lit = (await window.all(".spread > *", "class")).flatMap((names, place) =>
    names.includes("lit") ? place : [],
  );
  const [first, second] = piles[lit[0]] === left ? lit : [lit[1], lit[0]];
  assert.deepEqual([piles[first], piles[second]], [left, right]);
  const [sign] = await window.all(".operator.lit", "aria-label");
  await merge(window, first, { Plus: "+", Minus: "-", Times: "*", "Divided by": "/" }[sign], second);
}

test("levels: hints solve a hand, stars are saved, and the next level opens", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.choose("make24", "24 levels");
  await window.find(".path");
  assert.ok((await window.all(".step:disabled")).length >= 59);
  await window.press("Level 1, stars: 0 of 3");
  await window.sees("Add them up");
  // The lesson has given the idea away, so one press shows the move until two cards are left.
  await followHint(window, "Hint");
  await followHint(window, "Hint");
  await followHint(window, "Hint", "Next hint");
  await window.sees("Your solution");
  while ((await window.all(".felt-panel"))[0].includes("Next hand")) {
    await window.press("Next hand");
    await passByTyping(window, "--whole");
  }
  await window.sees("Level done, with 2 stars!");

  await window.kill();
  await window.launch();
  await window.press("Mei");
  await window.sees("2 stars so far");
  await window.play("make24");
  await window.press("Level 2, stars: 0 of 3");
  await window.sees("Level 2", ".subtitle");
});

test("rated puzzles: the rating follows the first try, and the solver is no way round it", async (t) => {
  const window = await AppWindow.withProfile(t);
  const rating = async () => parseInt((await window.all(".stat strong"))[0]);
  await window.start("make24", "Rated puzzles");
  await window.press("Deal");
  await passByTyping(window);
  await window.sees("Solved at the first try. Rating +");
  const raised = await rating();
  assert.ok(raised > 1200);

  await window.press("Next hand");
  const cards = await hand(window);
  await window.press("Back");
  await window.choose("make24", "Solver");
  await window.type("cards", cards.join(" "), Key.ENTER);
  await window.sees("This rated puzzle will count as not solved.");
  await window.press("Yes, use help");
  await window.sees("Yes, this can be solved!");
  await window.press("Back");
  await window.press("Continue");
  await passByTyping(window);
  await window.sees("You had help. Rating −");
  assert.ok((await rating()) < raised);
});

test("race: a late slap is ignored, a miss lets the other in, and the first to three wins", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.choose("make24", "24 race", "20");
  await window.press("3", "[aria-label='Points to win']");
  await window.type("guest1", "小明", Key.ENTER);
  await window.sees("First to 3");
  for (let point = 1; point <= 3; point++) {
    await window.press("Deal");
    await window.sees("Slap your key!");
    if (point === 1) {
      await window.keys("z", "m");
      await window.sees("Mei, your turn");
      assert.equal(await window.value("answer"), "");
      await window.sees("Time is up, Mei. Anyone else?");
    }
    await window.keys("m");
    await window.sees("小明, your turn");
    if ((await solutions(window)).length > 0) await passByTyping(window);
    else await window.press("No solution");
    await window.sees(`小明 ${point}`, ".racer");
  }
  await window.sees("小明 wins the race!");
});

test("find them all: a repeat in other words is the same idea", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.start("make24", "Find them all");
  const all = await solutions(window);
  for (const [index, solution] of all.entries()) {
    await window.type("answer", solution, Key.ENTER);
    await window.sees(`${index + 1} / ${all.length}`);
    if (index > 0) continue;
    await window.type("answer", `-(-(${solution}))`, Key.ENTER);
    await window.sees("it is the same idea as");
  }
  await window.sees(`You found all ${all.length}!`);
});

test("the solver spoils nothing, knows a dead end, and lists every solution", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.choose("make24", "Solver");
  await window.type("cards", "1 2 3 4 5 6 7 8", Key.ENTER);
  await window.sees("Enter 2 to 7 cards");
  for (const label of ["Clear", "A", "A", "A", "Is there a solution?"]) await window.press(label);
  await window.sees("Nobody can solve this hand");

  await window.press("New cards");
  await window.type("cards", "3 3 8 8", Key.ENTER);
  await window.sees("Yes, this can be solved!");
  assert.deepEqual(await window.all(".formula"), []);
  await merge(window, 0, "+", 1);
  await window.press("Hint");
  await window.sees("dead end");
  await window.press("Undo");
  await window.press("Show all");
  await window.sees("8 ÷ 3 = 8/3");

  await window.press("New cards");
  await window.type("target", "100");
  await window.type("cards", "2 3 5 7 J", Key.ENTER);
  await window.press("Show all");
  const { length } = cli("24", "solve", 2, 3, 5, 7, 11, "--target", 100).solutions;
  await eventually("the solutions", async () => (await window.all(".formula")).length === length);
});

test("a worksheet has twelve hands of the chosen difficulty, and right answers", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.choose("make24", "Worksheets", "4");
  await window.find(".paper [aria-label='Difficulty: 4 of 5']");
  const numbers = await window.all(".paper .figure");
  const answers = await window.all(".paper-hand + .formula");
  assert.equal(answers.length, 12);
  for (const [index, answer] of answers.entries()) {
    const cards = numbers.slice(index * 4, index * 4 + 4);
    assert.ok(cli("24", "check", answer, ...cards, "--whole").ok);
    assert.equal(cli("24", "solve", ...cards).stars, 4);
  }
});

test("custom practice deals five cards of a range, for another target, and hints in Chinese too", async (t) => {
  const window = await AppWindow.withProfile(t, { locale: "zh_CN.UTF-8" });
  await window.press("选玩法", "[data-game=make24]");
  for (const label of ["24点练习", "5"]) await window.press(label);
  await window.type("lowest", "14", Key.ENTER);
  await window.sees("牌的点数是 1 到 13");
  await window.type("lowest", "2");
  await window.type("highest", "3");
  await window.type("target", "12", Key.ENTER);
  await window.press("发牌");
  assert.match((await hand(window)).join(""), /^[23]{5}$/);
  await window.sees("算出 12");
  for (const label of ["提示", "再提示", "看答案"]) await window.press(label);
  await window.sees("先算亮着的两张牌");
  await window.find(".formula");
  await window.type("answer", (await window.all(".formula"))[0], Key.ENTER);
  await window.sees("看着提示做出来了");
});
