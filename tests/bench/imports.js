// Whether an import's time and memory keep in step with the size of the file, however it is filled.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { descendants, peakMemory, report, reportRatio, withWindow } from "./measure.js";

const PATIENCE_MS = 300_000;
const GROWTH = 4;

const game = (log) => ({
  kind: "2048",
  settings: { four_in: 10, side: 4 },
  seed: "1",
  started_at: 1_700_000_000_000,
  played_at: 1_700_000_000_000,
  scored_at: null,
  in_progress: false,
  clock_ms: 0,
  log: ["T0", "T1", "#help", ...log, "#abandon"],
});
const undone = (cell) => [`L${cell}`, "#undo"];

/** They share a seed and a start time, and differ in their new tiles. */
const waysOfOneGame = (count) =>
  Array.from({ length: count }, (_, way) =>
    game([...way.toString(8).padStart(5, "0")].flatMap((digit) => undone(8 + Number(digit)))),
  );
const oneLongGame = (entries) => [game(Array.from({ length: entries }, (_, entry) => undone(8)[entry % 2]))];

/** Seconds from choosing the file to the last word, and the rise in the app's peak memory. */
function measure(games, lastWord) {
  return withWindow(async (window) => {
    const file = join(window.home, "profile.json");
    writeFileSync(file, JSON.stringify({ format: "suan-profile", version: 2, name: "Bo", games }));
    await window.show("settings");
    await window.press("Bring in a profile from a file");
    const [app] = descendants(window.server.pid);
    const before = peakMemory(app);
    await window.chooseFile("Bring in a profile from a file", file);
    const started = performance.now();
    if (!lastWord) {
      await window.sees("This file holds", "p", PATIENCE_MS);
      await window.click("dialog button[type=submit]");
    }
    await window.sees(lastWord ?? "is ready", "h2, p", PATIENCE_MS);
    return { seconds: (performance.now() - started) / 1000, mebibytes: peakMemory(app) - before };
  });
}

export async function imports() {
  for (const [what, make, size] of [
    ["games that share a start", waysOfOneGame, 2_000],
    ["entries of one game", oneLongGame, 1_200_000],
  ]) {
    const [small, large] = [await measure(make(size)), await measure(make(GROWTH * size))];
    const name = `${GROWTH * size} ${what}, against ${size}`;
    reportRatio(name, large.seconds, small.seconds, "s");
    reportRatio("", large.mebibytes, small.mebibytes, "MiB");
  }
  const { seconds, mebibytes } = await measure(oneLongGame(38_000_000), "too long");
  report("Refusing a game of 250 MB", `${seconds.toFixed(1)} s, ${mebibytes.toFixed(0)} MiB`);
}
