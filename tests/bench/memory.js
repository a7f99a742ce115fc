// The peak with each solver, and whether memory creeps.

import { setTimeout as sleep } from "node:timers/promises";
import { playTwenty48, studyAll } from "../support/past.js";
import { descendants, heap, median, memory, peakMemory, report, withWindow } from "./measure.js";

const SOAK_MINUTES = 60;
const MINUTES_IN_PART = 10;
const FIVE = { width: 15, height: 15, line: 5, exact: false };

const USES = {
  "No solver": async () => {},
  "24: seven cards": async (window) => {
    await window.call("askTool", "solver24", {
      type: "cards",
      cards: "2 3 5 7 11 13 17",
      target: "24",
      whole: false,
    });
    await window.call("askTool", "solver24", { type: "show_more" });
  },
  "2048: a game reviewed": async (window) => playTwenty48(window).then(() => studyAll(window)),
  "Five in a row: a game reviewed": async (window) => {
    const moves = "h8 i9 h9 h10 g8 i8 i7 j6 f10 e11 g9 i11 i10 g7 f8 e8 f9 e9 f7 f11 f6";
    await window.call("openRecord", "studyrow", { from: { size: FIVE, moves } });
    await window.run(`return import("./client.js").then((api) => api.judgeReview())`);
  },
};

export async function solvers() {
  for (const [name, use] of Object.entries(USES)) {
    await withWindow(async (window) => {
      await use(window);
      const pids = descendants(window.server.pid);
      report(
        name,
        `${peakMemory(pids[0]).toFixed(0)} MiB peak resident in the app's process; ${memory(pids).toFixed(0)} MiB in all after`,
      );
    });
  }
}

async function watchNewGame(window) {
  await window.show("play", { mode: "study2048", settings: {}, opening: "watch" });
  await window.press("Fast");
}

/** The memory after a minute of watching, in which a game that ends is followed by another. */
async function watchForAMinute(window) {
  for (let look = 0; look < 6; look++) {
    await sleep(10_000);
    if ((await window.all(".notice")).length > 0) await watchNewGame(window);
  }
  return heap(descendants(window.server.pid));
}

export function soak() {
  return withWindow(async (window) => {
    await watchNewGame(window);
    for (let minutes = MINUTES_IN_PART; minutes <= SOAK_MINUTES; minutes += MINUTES_IN_PART) {
      const samples = [];
      while (samples.length < MINUTES_IN_PART) samples.push(await watchForAMinute(window));
      const moves = window.sql("SELECT sum(summary ->> 'moves') FROM matches");
      report(`To minute ${minutes}`, `${median(samples).toFixed(0)} MiB anonymous, ${moves} moves`);
    }
  });
}
