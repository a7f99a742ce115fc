// How long a player with a long past waits for an export and an import.

import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { multiply, playOneOfEach, studyAll } from "../support/past.js";
import { report, withWindow } from "./measure.js";

const GAMES = 10_000;
const PATIENCE_MS = 120_000;

async function secondsUntil(window, text) {
  const started = performance.now();
  await window.sees(text, "h2, p", PATIENCE_MS);
  return `${((performance.now() - started) / 1000).toFixed(1)} s`;
}

async function exportTo(window, file) {
  await window.show("settings");
  for (let round = 0; round < 4; round++) await playOneOfEach(window, round);
  await studyAll(window);
  multiply(window, GAMES);
  await window.press("Save my profile to a file");
  await window.chooseFile("Save my profile to a file", file);
  const seconds = await secondsUntil(window, "Saved");
  report(`Exporting ${GAMES} games`, `${seconds}, ${(statSync(file).size / 1e6).toFixed(0)} MB`);
}

async function importFrom(window, file) {
  await window.show("settings");
  await window.press("Bring in a profile from a file");
  await window.chooseFile("Bring in a profile from a file", file);
  report("Checking the file", await secondsUntil(window, "This file holds"));
  await window.click("dialog button[type=submit]");
  report("Storing its games", await secondsUntil(window, "is ready"));
}

export async function transfer() {
  const folder = mkdtempSync(join(tmpdir(), "suan-bench-"));
  const file = join(folder, "profile.json");
  try {
    await withWindow((window) => exportTo(window, file));
    await withWindow((window) => importFrom(window, file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
