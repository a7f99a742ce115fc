import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { solutions } from "./support/make24.js";
import { ARROWS, board } from "./support/twenty48.js";
import { tour } from "./support/tour.js";
import { AppWindow, eventually } from "./support/window.js";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const SETTLE = "await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));";

const SERIOUS_FINDINGS = `return (async () => {
  ${SETTLE}
  const { violations } = await axe.run([...document.querySelectorAll("dialog[open]")].at(-1) ?? document, { resultTypes: ["violations"] });
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => id + " " + nodes[0].target + " " + (nodes[0].any[0]?.message ?? ""));
})()`;

/** Controls and words that no up-and-down scrolling brings into view, and controls that no key reaches. */
const OUT_OF_REACH = `return (async () => {
  const root = document.documentElement.style;
  root.setProperty("--zoom", arguments[0]);
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  ${SETTLE}
  const faults = visible("button, input, select, h1, h2, p, td, .tile > span").flatMap((element) => {
    if (element.closest(".art, .paper")) return [];
    const name = element.tagName + "." + element.className + " " + element.textContent.slice(0, 20);
    let { left, right, top, bottom } = element.getBoundingClientRect();
    if (element.matches(".button, .tile > span") && element.scrollWidth > element.clientWidth + 2) return "spills: " + name;
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const [style, box] = [getComputedStyle(outer), outer.getBoundingClientRect()];
      if (style.overflowY === "visible") continue;
      // A table may scroll sideways.
      if (element.closest("table") && style.overflowX === "auto") ({ left, right } = box);
      if (style.overflowY === "auto") ({ top, bottom } = box);
      if (left < box.left - 2 || right > box.right + 2 || top < box.top - 2 || bottom > box.bottom + 2) return "cut off: " + name;
      if (outer.matches("dialog")) break;
    }
    // The arrow keys reach these.
    return element.matches("button:not(.cell, .move, .tile-placer *)") && element.tabIndex < 0 ? "no key reaches: " + name : [];
  });
  root.setProperty("--zoom", 1);
  return faults.slice(0, 3);
})()`;

for (const [language, theme] of [
  ["en", "light"],
  ["zh", "dark"],
]) {
  test(`every screen passes axe and fits 800×600, also at 200%, in ${language} and ${theme}`, async () => {
    const [faults, seen] = [[], []];
    await tour({ language, theme, size: "800x600" }, async (window, name) => {
      seen.push(name);
      if (!(await window.run("return 'axe' in window"))) await window.run(AXE);
      const found = [
        ...(await window.run(SERIOUS_FINDINGS)),
        ...(await window.run(OUT_OF_REACH, 1)),
        ...(await window.run(OUT_OF_REACH, 2)).map((fault) => `at 200% ${fault}`),
      ];
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    });
    assert.deepEqual(faults, []);
    assert.ok(seen.length > 65);
  });
}

test("large type leaves racers their keys and names, the worksheet its width, and an error in view", async (t) => {
  const window = await AppWindow.withProfile(t);
  const box = (selector) =>
    window.run("return visible(arguments[0])[0].getBoundingClientRect().toJSON()", selector);
  const [width, height] = await window.run("return [innerWidth, innerHeight]");
  await window.show("play", { mode: "race24", settings: { guests: ["Benjamin", "Lan", "Jo"] } });
  await window.press("Deal");
  await window.find(".slap");
  for (const percent of [125, 150, 200]) {
    await window.zoom(percent);
    assert.deepEqual(await window.all(".slap kbd, .racer kbd"), [..."ZMWPZMWP"]);
    assert.ok(
      await window.run("return visible('.racer .name').every((e) => e.scrollWidth <= e.clientWidth)"),
    );
  }
  await window.show("worksheet24");
  assert.ok((await box(".paper")).width > 0.8 * width);

  await window.show("login");
  await window.press("Forgot your password?");
  await window.type("name", "Mei");
  await window.type("password", "tiger");
  await window.type("again", "tiger", Key.ENTER);
  await window.sees("That profile has no password");
  assert.ok((await box(".warning")).bottom <= height);
});

async function tabTo(window, label) {
  for (let presses = 0; presses < 60; presses++) {
    const focused =
      "const { ariaLabel, innerText } = document.activeElement; return (ariaLabel ?? innerText).trim()";
    if ((await window.run(focused)).split("\n")[0] === label) return window.keys(Key.ENTER);
    await window.keys(Key.TAB);
  }
  assert.fail(`Tab never reached ${label}`);
}

test("the keyboard alone opens every mode and tool, and leaves it", async (t) => {
  const window = await AppWindow.withProfile(t);
  const screen = () =>
    window.run("const { inert, dataset } = document.getElementById('page'); return !inert && dataset.screen");
  let opened = 0;
  for (const [game, first] of Object.entries({ make24: "quick24", twenty48: "2048", inarow: "row" })) {
    await window.show("modes", { game });
    for (const mode of (await window.all(".mode")).slice(0, -1)) {
      await window.show("modes", { game, mode: first });
      await tabTo(window, mode);
      if ((await eventually(mode, screen)) === "modes") await window.keys(Key.ENTER);
      await eventually(`${mode} to open`, async () => ![false, "modes"].includes(await screen()));
      await window.keys(Key.ESCAPE);
      await eventually(`${mode} to close`, async () => ["home", "modes"].includes(await screen()));
      opened++;
    }
  }
  assert.ok(opened >= 16);
});

test("the keyboard alone plays each game and reaches each page, and moves and results are announced", async (t) => {
  const window = await AppWindow.open(t);
  const hears = (text) => window.sees(text, "[role=status], [aria-live], [role=alert]");
  const from = (selector, ...keys) => window.find(selector).then(() => window.keys(...keys));

  await from("[name=name]", "Mei", Key.ENTER);
  await from(".home", "1");
  await from(".lesson", Key.ENTER);
  await hears("Cards: ");
  await window.keys((await solutions(window))[0], Key.ENTER);
  await hears("= 24");
  await window.keys(Key.ESCAPE);
  await from(".home", "2");
  await board(window);
  await window.keys(ARROWS.left, ARROWS.down, ARROWS.right);
  await hears("Board: ");
  await window.keys(Key.ESCAPE);
  await from(".home", "3");
  await from(".inarow-stage", "5", Key.ENTER);
  await hears(": circle");
  await window.keys(Key.ESCAPE);
  await window.find(".home");
  for (const [tab, page] of [
    ["Daily", ".daily"],
    ["Progress", ".progress"],
    ["High scores", ".scores"],
    ["Settings", ".settings"],
    ["History", ".history"],
  ]) {
    await tabTo(window, tab);
    await window.find(`main${page}`);
  }
  await tabTo(window, "24");
  await tabTo(window, "Review");
  await window.sees("Solved in");
  await window.keys(Key.ESCAPE);
  await window.find(".past-game:focus");
});

test("an error that nobody foresaw is told kindly, and is in a log that Settings opens, with no password", async (t) => {
  const window = await AppWindow.open(t, { mayLogErrors: true });
  await window.type("name", "Mei");
  await window.type("password", "tiger lily");
  await window.type("again", "tiger lily", Key.ENTER);
  await window.press("I have written it down");
  await window.call("logIn", "Mei", "tiger tulip").catch(() => {});
  await window.run(`import("./lib/words.js").then(({ t }) => setTimeout(t, 0, "no-such-message"))`);
  await window.sees("It is not your fault");
  await window.press("Close");
  await window.press("Settings");
  await window.press("Show the error log");
  await window.find("textarea");
  const log = await window.value("log");
  assert.match(log, /no-such-message/);
  assert.doesNotMatch(log, /tiger/);
});
