import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { backedUp, spoil } from "./support/damage.js";
import { playTwenty48 } from "./support/past.js";
import { APP, AppWindow } from "./support/window.js";

test("a damaged index is mended unasked, and a reset of a password before that changes nothing", async (t) => {
  const window = await AppWindow.withProfile(t);
  const score = await playTwenty48(window);
  const damaged = await spoil(window, "matches_by_seed");
  const reset = spawnSync(APP, ["--reset-password", "Mei"], { env: window.env, encoding: "utf8" });
  assert.equal(reset.status, 2);
  assert.match(reset.stderr, /is damaged/);
  assert.deepEqual(readFileSync(window.database), damaged);

  await window.launch();
  await window.sees("Who is playing?");
  assert.deepEqual(await window.all(".recovery"), []);
  await window.press("Mei");
  await window.sees(score.toLocaleString("en"), ".leaders");
});

test("in a home folder with Chinese and spaces, what damage cost is told until someone has read it", async (t) => {
  const window = await AppWindow.withProfile(t, { homeName: "小美 的 家-" });
  await backedUp(window);
  await window.call("register", "Bo", "");
  await window.call("startMatch", "row", { opponent: null });
  await window.call("command", { type: "act", action: { type: "place", number: "5" } });
  const damaged = await spoil(window, "entries");
  writeFileSync(join(window.folder, "settings.json"), '{"last_used":');

  await window.launch();
  await window.sees("Some things could not be saved");
  await window.sees("so please choose them again");
  await window.press("Play as a guest");
  await window.find(".game-card");
  await window.kill();
  await window.launch();
  await window.press("What happened");
  await window.sees("Bo · Tic-tac-toe");
  await window.press("Close");
  await window.press("All right");
  await window.find(".login-panel:not(:has(.recovery))");
  assert.deepEqual(await window.all(".profile .name"), ["Bo", "Mei"]);

  const aside = readdirSync(window.folder).find((name) => /^suan-damaged-\d+\.sqlite3$/.test(name));
  assert.deepEqual(readFileSync(join(window.folder, aside)), damaged);
  assert.equal(readFileSync(join(window.folder, "settings-damaged-1.json"), "utf8"), '{"last_used":');
});

test("the backup of a missing database is on offer until it is answered, whoever plays meanwhile", async (t) => {
  const window = await AppWindow.withProfile(t);
  await backedUp(window);
  await window.kill();
  for (const ending of ["", "-wal", "-shm"]) rmSync(window.database + ending, { force: true });
  await window.launch();
  await window.press("Play as a guest");
  await window.find(".game-card");
  await playTwenty48(window);
  await window.kill();
  await window.launch();
  await window.sees("the longer goes on");
  await window.press("Bring the games back");
  await window.sees("Mei", ".profile");
  assert.equal(window.sql("SELECT count(*) FROM scores"), "1");
});

test("Home says when backups fail", async (t) => {
  const window = await AppWindow.open(t);
  writeFileSync(join(window.folder, "backups"), "");
  await window.register("Mei");
  await window.sees("could not make today’s spare copy");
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
