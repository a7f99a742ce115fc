// From a real key press to the frame that shows its move, in 2048.

import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { longGame, percentile, report, reportRatio, withWindow } from "./measure.js";

const TWO_FRAMES_MS = 2000 / 60;
const CYCLE = ["Left", "Down", "Right", "Down", "Left", "Up"];
const BURSTS = 10;
const KEYS_A_BURST = 30;

/** Runs in the page. The replies come in the order of the keys, and those that changed nothing are not timed. */
const WATCH = `return import("./games/match.js").then(({ Match }) => {
  const seen = (window.seen = { keys: 0, answered: 0, moved: 0, waits: [], pressedAt: [], mostQueued: 0 });
  addEventListener("keydown", ({ key, timeStamp }) => {
    if (!key.startsWith("Arrow")) return;
    seen.pressedAt.push(timeStamp);
    seen.mostQueued = Math.max(seen.mostQueued, ++seen.keys - seen.answered);
  }, { capture: true });
  const request = Match.prototype.request;
  Match.prototype.request = function (call) {
    const pressedAt = seen.pressedAt.shift();
    if (pressedAt === undefined) return request.call(this, call);
    let before;
    return request.call(this, () => ((before = this.view.revision), call())).then((refusal) => {
      seen.answered++;
      seen.lastWait = performance.now() - pressedAt;
      if (this.view.revision === before) return refusal;
      seen.moved++;
      requestAnimationFrame(() => seen.waits.push(performance.now() - pressedAt));
      return refusal;
    });
  };
})`;

function pressKeys(count, gapMs) {
  const keys = Array.from({ length: count }, (_, index) => CYCLE[index % CYCLE.length]);
  return promisify(execFile)("xdotool", ["mousemove", "800", "170", "key", "--delay", `${gapMs}`, ...keys]);
}

/** A brisk player's six keys a second, in bursts that each start from what `prepare` sets up. */
async function waits(window, prepare) {
  await window.run("seen.waits = []");
  for (let burst = 0; burst < BURSTS; burst++) {
    await prepare();
    await sleep(500);
    await pressKeys(KEYS_A_BURST, 167);
    await sleep(200);
  }
  const found = await window.run("return seen.waits");
  if (found.length < (BURSTS * KEYS_A_BURST) / 3) throw new Error(`only ${found.length} keys moved anything`);
  return { p50: percentile(found, 0.5), p99: percentile(found, 0.99), count: found.length };
}

function reportWaits(what, { p50, p99, count }) {
  const verdict = p99 <= TWO_FRAMES_MS ? "within" : "MISSES";
  report(what, `p50 ${p50.toFixed(0)}, p99 ${p99.toFixed(0)} ms of ${count} (${verdict} two frames)`);
}

export function keys() {
  return withWindow(async (window) => {
    await window.run(WATCH);
    const fresh = (side) => () => window.show("play", { kind: "2048", settings: { side } });
    reportWaits("Key to frame, 4×4", await waits(window, fresh(4)));

    await longGame(window, 10_000);
    const { id } = await window.call("continueMatch", "2048");
    const late = await waits(window, async () => {
      await window.show("play", { kind: "2048" });
      // Tidies the board, as the keys do not.
      await window.call("autoplay", true);
      await window.show("play", { kind: "2048" });
    });
    const early = await waits(window, fresh(5));
    reportWaits("Key to frame, 5×5 from move 0", early);
    reportWaits("Key to frame, 5×5 from move 10,000", late);
    reportRatio("Late against early, p99", late.p99, early.p99, "ms", 1.1);
    reportRatio("Late against early, p50", late.p50, early.p50, "ms", 1.1);

    // Harder than any real case: the review of a long game keeps two threads busy throughout.
    await window.call("openReview", id);
    await window.run(
      `import("./api.js").then(async (api) => { for (;;) await api.analyseReview(() => {}) }).catch(() => {})`,
    );
    reportWaits("Key to frame, while the coach reviews", await waits(window, fresh(4)));
    await window.call("closeReview");

    await flood(window);
  });
}

/** In a study on 5×5, which neither fills nor stops at 2048 within the minute. */
async function flood(window) {
  await window.show("play", { kind: "study2048", settings: { cells: ["2", ...Array(24).fill("")] } });
  await window.run("Object.assign(seen, { keys: 0, answered: 0, moved: 0, mostQueued: 0 })");
  const started = performance.now();
  await pressKeys(1_800, 30);
  const seconds = (performance.now() - started) / 1000;
  await sleep(100);
  const [seen, { game, over }] = [await window.run("return seen"), await window.call("view")];
  report(
    `${seen.keys} of 1800 keys seen in ${seconds.toFixed(0)} s`,
    `${seen.answered} answered, ${seen.moved} moved, ${game.moves} stored${over ? ", game over" : ""}; ` +
      `at most ${seen.mostQueued} waited, the last ${seen.lastWait.toFixed(0)} ms`,
  );
}
