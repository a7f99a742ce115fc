// A class, with the real window as the teacher's and real browsers as the pupils'.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { HANDS, beginRun, openRoom, readProjector } from "./support/class.js";
import { PupilPage } from "./support/pupil.js";
import { AppWindow, eventually } from "./support/window.js";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const ANSWERS = Object.values(HANDS);

/** Nothing is off the screen, and axe finds nothing serious. */
async function assertUsable(page) {
  await page.run(AXE);
  const faults =
    await page.run(`return Promise.allSettled(document.getAnimations().map((a) => a.finished)).then(() => axe.run()).then(({ violations }) => [
    ...violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id, nodes }) => id + " " + nodes[0].target),
    ...visible("button, input").filter((e) => {
      const { left, right, bottom } = e.getBoundingClientRect();
      return left < 0 || right > innerWidth || bottom > innerHeight;
    }).map((e) => "off the screen: " + e.outerHTML.slice(0, 60)),
  ])`);
  assert.deepEqual(faults, []);
}

const isListening = (address) =>
  fetch(`http://${address}/`).then(
    () => true,
    () => false,
  );
const rows = async (window) =>
  (await window.all(".marks tbody tr")).map((row) => row.replace(/\d+ s/g, "✓").replace(/\s+/g, " ").trim());

test("a class is set up, plays at its own pace through a reload and a killed host, and has its report", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.press("Class");
  await window.press("New class");
  await window.type("class-name", "3B");
  await window.paste("names", "Class 3B\nNo.\tName\n1\t<b>Ann</b>\n\n2\t李明\n3\t=Cy\n4\t李明\n");
  await window.sees("4 pupils");
  assert.equal(await window.value("names"), "<b>Ann</b>\n李明 (2)\n=Cy\n李明 (4)");
  await window.press("Keep");
  await window.press("Play a set");
  await window.click("details:last-of-type summary");
  await window.paste("hands", Object.keys(HANDS).join("\n"));
  await window.sees("Fractions", ".set-items");
  await window.press("Keep and play");
  await window.press("Open a room");
  const { address, number } = await readProjector(window);

  const ann = await PupilPage.open(t, address);
  assert.equal(await ann.run("return isSecureContext"), false);
  await ann.type("number", "000000", Key.ENTER);
  await ann.sees("That is not the room’s number");
  await ann.type("number", number, Key.ENTER);
  await ann.press("<b>Ann</b>");
  await ann.press("Start");
  await ann.type("answer", ANSWERS[0], Key.ENTER);
  await ann.sees("That’s right!");
  await window.sees("<b>Ann</b>", ".projector-leaders li");

  const ming = await PupilPage.open(t, address, { isPhone: true, language: "zh-CN", number });
  await ming.press("<b>Ann</b>");
  await ming.sees("这个名字已经有人选了");
  await assertUsable(ming);
  await ming.press("李明 (2)");
  await ming.press("开始");
  await ming.merge(3, "*", 4);
  await ming.find(".playing-card[data-value='12']");
  await assertUsable(ming);
  await ming.driver.navigate().refresh();
  await ming.find(".playing-card[data-value='12']");

  await window.kill();
  await ann.sees("Looking for the room");
  await window.launch();
  await window.type("name", "Mei", Key.ENTER);
  await window.press("Class");
  assert.equal(await isListening(address), false);
  await window.click(".list-row");
  await window.click("[data-run]");
  await window.press("Open the room again");
  assert.deepEqual(await readProjector(window), { address, number });
  await window.press("Pupils");
  await eventually(
    "both to be back",
    async () => (await window.all(".seat-rows .quiet")).join() === "here,here",
  );
  await window.press("Close");
  await window.press("Report");

  await ming.find("#offline[hidden] ~ #announcer");
  await ming.merge(12, "*", 2);
  await ming.merge(24, "*", 1);
  await ming.sees("答对了");
  await ann.press("Next");
  await ann.type("answer", "4+4+6+8", Key.ENTER);
  await ann.sees("You made 22");
  await ann.press("Skip this one");
  await ann.sees("One way to do it");
  await ann.press("Next");
  await ann.type("answer", ANSWERS[2], Key.ENTER);
  await ann.press("Finish");
  await ann.sees("You solved 2 of 3");
  const wanted = [
    "<b>Ann</b> 2 / 3 ✓ ✓",
    "李明 (2) 1 / 3, unfinished ✓ – –",
    "=Cy Absent – – –",
    "李明 (4) Absent – – –",
  ];
  await eventually(
    async () => `the report: ${await rows(window)}`,
    async () => `${await rows(window)}` === `${wanted}`,
  );

  await window.click(".mark-cell[data-outcome=missed]");
  await window.sees("4+4+6+8");
  await window.press("Close");
  await window.press("Show it on the projector");
  await window.keys(...Array(3).fill(Key.ARROW_RIGHT));
  await window.sees("= 24", ".projector-solutions");
  await window.press("Back");
  await window.press("Worksheet for the weakest idea");
  await eventually("twelve hands", async () => (await window.all(".paper-cards")).length === 12);
  await window.press("Back");
  const file = join(window.home, "3B.xlsx");
  await window.press("Save for Excel");
  await window.chooseFile("Save for Excel", file);
  await window.press("Close");
  assert.match(
    execFileSync("unzip", ["-p", file, "xl/sharedStrings.xml"], { encoding: "utf8" }),
    /&lt;b&gt;Ann[^]*>=Cy</,
  );

  await window.press("Close the room");
  await window.press("Close the room", "dialog");
  await ann.sees("The room is closed");
  await eventually("the room to stop listening", async () => !(await isListening(address)));
});

test("in a live round all get the hand at once, the quicker scores more, and a name can be freed", async (t) => {
  const window = await AppWindow.withProfile(t);
  const { address, number } = await openRoom(window, await beginRun(window, [], { isLive: true }));
  const [mum, bo] = [
    await PupilPage.open(t, address, { number }),
    await PupilPage.open(t, address, { number, isPhone: true }),
  ];
  await mum.type("name", "Mum", Key.ENTER);
  await bo.type("name", "Bo", Key.ENTER);
  await bo.sees("Your teacher will start soon");
  await window.sees("2 joined");
  await window.press("Start");
  await bo.type("answer", ANSWERS[0], Key.ENTER);
  await bo.sees("wait for the others");
  await window.sees("1 of 2 solved it");
  await mum.type("answer", ANSWERS[0], Key.ENTER);
  await window.sees("2 of 2 solved it");
  const [first, second] = (await window.call("runView", 1)).pupils.map(({ points }) => points);
  assert.ok(500 < first && first < second);
  assert.deepEqual(await window.all(".projector-leaders .name"), ["Bo"]);

  await window.press("Show solutions");
  await window.sees("= 24", ".projector-solutions");
  await window.press("Next hand");
  await mum.find(".playing-card[data-value='8']");
  assert.deepEqual(await window.all(".projector-solutions"), []);
  await window.press("Show solutions");
  await mum.sees("One way to do it");

  await window.press("Lock");
  await window.press("Pupils");
  await window.press("Free the name", "[aria-label=Mum]");
  await mum.press("Try again");
  await mum.sees("The room is locked");
});

test("2048 and a puzzle are played by touch on a phone", async (t) => {
  const window = await AppWindow.withProfile(t);
  // So many that the names come in several parts.
  const names = ["Ann", ...Array.from({ length: 100 }, (_, index) => `学生 ${index}`)];
  let room = await openRoom(window, await beginRun(window, names, { game: "twenty48", recipe: {} }));
  const ann = await PupilPage.open(t, room.address, { number: room.number, isPhone: true });
  await ann.press("Ann");
  await ann.press("Start");
  const swipe = async (x, y) => {
    for (const [type, touchPoints] of [
      ["touchStart", [{ x: 180, y: 300 }]],
      ["touchMove", [{ x: 180 + x, y: 300 + y }]],
      ["touchEnd", []],
    ])
      await ann.driver.sendDevToolsCommand("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await ann.find(".tile[data-value]");
  for (const [x, y] of [
    [-80, 0],
    [0, -80],
    [80, 0],
    [0, 80],
  ])
    await swipe(x, y);
  await eventually("three moves", async () => (await window.call("pupilWork", 1, 1, 0)).moves >= 3);
  await assertUsable(ann);
  await window.call("closeRoom");

  room = await openRoom(
    window,
    await beginRun(window, ["Ann"], { game: "inarow", recipe: { puzzles: 1, ideas: ["four"] } }),
  );
  await ann.driver.get(
    `${await ann.run("return location.protocol + '//' + location.hostname")}:${room.address.split(":")[1]}/#${room.number}`,
  );
  await ann.press("Ann");
  await ann.press("Start");
  await ann.sees("Touch a point twice");
  await assertUsable(ann);
  const [cell] = (await window.call("runView", 2)).items[0].sheet.solution;
  for (const seen of [".note.lit", "[data-outcome=solved]"]) {
    await ann.click(`.cell:nth-of-type(${cell + 1})`);
    await ann.find(seen);
  }
  await window.press("Report");
  await window.click(".mark-cell[data-outcome=solved]");
  await eventually("the board", () => window.run("return visible('.wood')[0]?.clientWidth > 200"));
});

test("with no network, a roster comes from a file and pupils take turns at her computer", async (t) => {
  const window = await AppWindow.withProfile(t);
  const file = join(window.home, "roster.csv");
  writeFileSync(file, "\ufeff三年级二班,\r\n学号,姓名\r\n1,小雨\r\n,\r\n2,子轩\r\n");
  const { plan } = await window.call("dealSet", "make24", { typed: "1 2 3 4" });
  await window.call("keepSet", "Monday", plan);
  await window.press("Class");
  await window.press("New class");
  await window.type("class-name", "3B");
  await window.press("Open Excel or CSV…");
  await window.chooseFile("Open Excel or CSV", file);
  await window.sees("2 pupils");
  await window.press("Keep");
  await window.press("Play a set");
  await window.press("Take turns here");
  await window.press("子轩");
  await window.press("Start");
  await window.type("answer", ANSWERS[0], Key.ENTER);
  await window.press("Finish");
  await window.press("Someone else’s turn");
  await window.press("Teacher: see the report");
  await window.sees("1 of 2 played");
  assert.deepEqual(await rows(window), ["小雨 Absent –", "子轩 1 / 1 ✓"]);
  assert.equal(await window.call("servedRun"), null);
});
