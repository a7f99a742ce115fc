// How long screens take to open, with little stored and with much.

import { multiply, playOneOfEach, studyAll } from "../support/past.js";
import { longGame, median, reportRatio, withWindow } from "./measure.js";

const ROUNDS = 21;

/** From the request to the frame after the one that shows it, starting from Settings. */
async function openingMs(window, screen, details = {}) {
  const script = `return import("./lib/navigation.js").then(async ({ navigate }) => {
    const frame = () => new Promise(requestAnimationFrame);
    await navigate("settings");
    await new Promise((done) => setTimeout(done, 150));
    const started = performance.now();
    await navigate(...arguments);
    await frame().then(frame);
    if (document.querySelector(".failure")) throw new Error("the screen failed");
    return performance.now() - started;
  })`;
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await window.run(script, screen, details));
  return median(times);
}

export function resume() {
  return withWindow(async (window) => {
    await window.call("startMatch", "2048", { side: 5 });
    const fresh = await openingMs(window, "play", { mode: "2048" });
    await longGame(window, 30_000);
    reportRatio(
      "Resume at move 30,000 against a new game",
      await openingMs(window, "play", { mode: "2048" }),
      fresh,
      "ms",
    );
  });
}

const PAGES = [
  ["Home", "home"],
  ["High scores, 2048", "scores", { table: "2048.4x4.10" }],
  ["High scores, 2048 this week", "scores", { table: "2048.4x4.10", period: "week" }],
  ["High scores, tic-tac-toe", "scores", { table: "row.3x3.easy" }],
  ["History", "history"],
  ["Progress", "progress"],
];

export function pages() {
  return withWindow(async (window) => {
    await window.show("settings");
    for (let round = 0; round < 4; round++) await playOneOfEach(window, round);
    await studyAll(window);
    const timeAll = async () => {
      const times = [];
      for (const [, screen, details] of PAGES) times.push(await openingMs(window, screen, details));
      return times;
    };
    multiply(window, 100);
    const few = await timeAll();
    multiply(window, 100_000, 50);
    const many = await timeAll();
    PAGES.forEach(([name], index) =>
      reportRatio(`${name}, 100,000 games against 100`, many[index], few[index], "ms"),
    );
  });
}
