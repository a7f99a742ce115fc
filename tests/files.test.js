import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmdirSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { playTicTacToe, playTiles } from "./support/past.js";
import { AppWindow, eventually } from "./support/window.js";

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
  const score = await playTiles(here);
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
  await there.sees(score.toLocaleString("en"), ".leaders[data-game=tiles]");

  await there.press("Settings");
  await open(there, file);
  await there.press("Add to Mei Li");
  await there.sees("0 games were added. 2 were here already.");
  assert.equal(there.sql("SELECT count(*) FROM scores"), "2");
});

test("the score tables are saved for Excel, with every name as text", async (t) => {
  const window = await AppWindow.open(t);
  await window.register("小美");
  const score = await playTiles(window);
  const code = await window.call("newCode", "tiles3");
  const codeScore = await playTiles(window, "code2048", { code });
  await window.call("register", "=1+1", "");
  await playTicTacToe(window);
  await window.press("Settings");
  const rows = readFileSync(
    (await save(window, "Save the scores for Excel", "scores")) + ".csv",
    "utf8",
  ).split("\r\n");
  assert.equal(rows[0], "\ufeffGame,Rules,Rank,Name,Best score,Date,Games,Wins,Draws,Losses,Best streak");
  assert.match(rows[1], new RegExp(`^2048,4 × 4 · [^,]+,1,小美,${score},\\d{4}-\\d\\d-\\d\\d,1,,,,$`));
  assert.match(rows[2], /^In a row,3 × 3 · Easy,1,'=1\+1,,,1,/);
  assert.match(rows[3], new RegExp(`^2048,2048 challenge ${code},1,小美,${codeScore},`));
});

test("in a home folder with Chinese and spaces, damaged files are set aside and the backup is offered", async (t) => {
  const window = await AppWindow.withProfile(t, { homeName: "小美 的 家-" });
  const backups = join(window.folder, "backups");
  await eventually(
    "a backup",
    () => existsSync(backups) && readdirSync(backups).some((name) => name.startsWith("suan-")),
  );
  await window.kill();
  window.sql("PRAGMA wal_checkpoint(TRUNCATE)");
  const truncated = readFileSync(window.database).subarray(0, 9_000);
  writeFileSync(window.database, truncated);
  writeFileSync(join(window.folder, "settings.json"), '{"last_used":');

  await window.launch();
  await window.sees("The saved games could not be read");
  await window.sees("so please choose them again");
  await window.press("Bring the games back");
  await window.click(".profile");
  await window.sees("Welcome back, Mei");
  const aside = readdirSync(window.folder).find((name) => /^suan-damaged-\d+\.sqlite3$/.test(name));
  assert.deepEqual(readFileSync(join(window.folder, aside)), truncated);
  assert.equal(readFileSync(join(window.folder, "settings-damaged-1.json"), "utf8"), '{"last_used":');
});

test("a newer database and a folder that cannot be written each say so, change nothing, and can be tried again", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.kill();
  const version = window.sql("PRAGMA user_version");
  window.sql("PRAGMA user_version = 999; PRAGMA wal_checkpoint(TRUNCATE)");
  const newer = readFileSync(window.database);
  await window.launch();
  await window.sees("come from a newer Suan");
  assert.deepEqual(readFileSync(window.database), newer);
  await window.kill();

  // Root may write to any folder, so one is put where the file should be.
  const kept = join(window.home, "kept");
  window.sql(`PRAGMA user_version = ${version}`);
  renameSync(window.database, kept);
  mkdirSync(window.database);
  await window.launch();
  await window.sees("not allowed to write");
  rmdirSync(window.database);
  renameSync(kept, window.database);
  await window.press("Try again");
  await window.sees("Mei", ".profile");
});
