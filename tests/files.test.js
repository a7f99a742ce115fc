import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playTicTacToe, playTwenty48, slideRounds } from "./support/past.js";
import { AppWindow } from "./support/window.js";

const IMPORT = "Bring in a profile from a file";

async function save(window, label, name) {
  const path = join(window.home, name);
  await window.press(label);
  await window.chooseFile(label, path);
  await window.sees("Saved");
  await window.press("Close");
  return path;
}

async function open(window, path) {
  await window.press(IMPORT);
  await window.chooseFile(IMPORT, path);
}

test("a profile goes to another computer through the system's dialogs, once, and a bad file says why", async (t) => {
  const here = await AppWindow.withProfile(t);
  const score = await playTwenty48(here);
  await playTicTacToe(here);
  await here.press("Settings");
  const file = await save(here, "Save my profile to a file", "mei.json");
  await here.kill();

  const there = await AppWindow.withProfile(t);
  await there.press("Settings");
  const cutShort = join(here.home, "short.json");
  writeFileSync(cutShort, readFileSync(file).subarray(0, 300));
  await open(there, cutShort);
  await there.sees("That file is cut short");
  await there.press("Close");

  writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  await open(there, file);
  await there.sees("Someone here is called Mei already");
  await there.type("name", "Mei Li");
  await there.press("Make a new profile");
  await there.sees("2 games were added");
  await there.press("Close");
  await there.sees(score.toLocaleString("en"), ".leaders[data-game=twenty48]");

  await there.press("Settings");
  await open(there, file);
  await there.press("Add to Mei Li");
  await there.sees("0 games were added. 2 were here already.");
  assert.equal(there.sql("SELECT count(*) FROM scores"), "2");
});

test("an import asks which of two games in progress goes on, and Cancel changes nothing", async (t) => {
  const window = await AppWindow.withProfile(t);
  await playTicTacToe(window);
  const begin = (rounds) => window.call("startMatch", "2048", {}).then(() => slideRounds(window, rounds));
  const inFile = await begin(6);
  await window.press("Settings");
  const file = await save(window, "Save my profile to a file", "mei.json");
  await window.kill();

  const there = await AppWindow.withProfile(t);
  await there.call("startMatch", "2048", {});
  const own = await slideRounds(there, 2);
  await there.press("Settings");
  await open(there, file);
  await there.press("Add to Mei");
  await there.sees(`The file’s: ${inFile.game.score} · 4 × 4 · ${inFile.game.moves} moves`);
  await there.press("Cancel");
  assert.equal(there.sql("SELECT count(*) FROM matches"), "1");

  await open(there, file);
  await there.press("Add to Mei");
  await there.click(".conflicts label");
  await there.press("Bring it in");
  await there.sees("2 games were added");
  assert.deepEqual((await there.call("continueMatch", "2048")).game.tiles, own.game.tiles);
});

test("the score tables are saved as a workbook, with every name as it was typed", async (t) => {
  const window = await AppWindow.open(t);
  await window.register("01 张三");
  const score = await playTwenty48(window);
  const code = await window.call("newCode", "twenty48-3");
  await playTwenty48(window, "code2048", { code });
  await window.call("register", "=1+1", "");
  await playTicTacToe(window);
  await window.press("Settings");
  const file = `${await save(window, "Save the scores for Excel", "scores")}.xlsx`;
  const part = (name) => execFileSync("unzip", ["-p", file, `xl/${name}.xml`], { encoding: "utf8" });
  const texts = [...part("sharedStrings").matchAll(/<t>(.*?)<\/t>/g)].map(([, text]) => text);
  assert.equal(
    texts.slice(0, 13).join(),
    "Game,Rules,Rank,Name,Score,Date,Try,Note,Games,Wins,Draws,Losses,Best streak",
  );
  for (const text of ["01 张三", "=1+1", `2048 challenge ${code}`]) assert.ok(texts.includes(text), text);
  assert.match(part("worksheets/sheet1"), new RegExp(`<c r="E2"><v>${score}</v>`));
});
