// From a real key press to the frame that shows its move, in 2048.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { playTwenty48 } from "../support/past.js";
import { longGame, percentile, report, reportRatio, stolenMs, withWindow } from "./measure.js";

const CYCLE = ["Left", "Down", "Right", "Up"];
const BURSTS = 20;
const KEYS_A_BURST = 30;
const KEY_GAP_MS = 125;
const FLOOD_KEYS = 1_800;

/** Runs in the page: when each key was answered, and when the frame that shows its move was painted, if it made one. */
const WATCH = `return import("./play/match.js").then(({ Match }) => {
  let key = null;
  // A timer set as a frame begins fires once that frame is painted.
  window.timeFrame = (key) => requestAnimationFrame(() => setTimeout(() => (key.shownAt = Date.now())));
  addEventListener("keydown", () => keys.push((key = {})), { capture: true });
  addEventListener("keydown", () => (key = null));
  const request = Match.prototype.request;
  Match.prototype.request = function (call) {
    const mine = key;
    let before;
    return request.call(this, () => ((before = this.view.revision), call())).then((refusal) => {
      if (mine) mine.answeredAt = Date.now();
      if (mine && this.view.revision !== before) timeFrame(mine);
      return refusal;
    });
  };
})`;

/** Gives each key's times. A press is timed here, because the page's event times come from another clock. */
async function pressKeys(window, count, gapMs) {
  await window.run("window.keys = []");
  const keyboard = spawn("xdotool", ["-"], { stdio: ["pipe", "ignore", "inherit"] });
  keyboard.stdin.write("mousemove 800 170\n");
  const [start, pressed, stolen] = [Date.now() + 500, [], []];
  for (let index = 0; index < count; index++) {
    await sleep(start + index * gapMs - Date.now());
    stolen.push(stolenMs());
    pressed.push(Date.now());
    keyboard.stdin.write(`key --delay 0 ${CYCLE[index % CYCLE.length]}\n`);
  }
  keyboard.stdin.end();
  await sleep(300);
  stolen.push(stolenMs());
  const keys = await window.run("return keys");
  if (keys.length !== count) throw new Error(`the page saw ${keys.length} of ${count} keys`);
  return keys.map((key, index) => ({
    ...key,
    pressedAt: pressed[index],
    isCalm: stolen[index + 1] === stolen[index],
  }));
}

const waitsOf = (keys) => keys.flatMap(({ pressedAt, shownAt }) => (shownAt ? shownAt - pressedAt : []));

function summed(keys) {
  const waits = waitsOf(keys);
  if (waits.length < keys.length / 3) throw new Error(`only ${waits.length} keys moved anything`);
  const mean = waits.reduce((sum, wait) => sum + wait) / waits.length;
  return {
    mean,
    p50: percentile(waits, 0.5),
    p99: percentile(waits, 0.99),
    count: waits.length,
    calm: waitsOf(keys.filter(({ isCalm }) => isCalm)),
  };
}

/** A brisk player's eight keys a second, in bursts that each start from what `prepare` sets up. */
async function waits(window, prepare) {
  const keys = [];
  for (let burst = 0; burst < BURSTS; burst++) {
    await prepare();
    keys.push(...(await pressKeys(window, KEYS_A_BURST, KEY_GAP_MS)));
  }
  return summed(keys);
}

function reportWaits(what, { p50, p99, count, calm }) {
  report(what, `p50 ${p50.toFixed(0)}, p99 ${p99.toFixed(0)} ms of ${count}`);
  report(
    "  Where the host took no time away",
    `p99 ${percentile(calm, 0.99) ?? "none"} ms of ${calm.length}`,
  );
}

/** A full board takes longer to draw than an empty one, so a new study of the same board is timed too. */
export function lateKeys() {
  return withWindow(async (window) => {
    await window.run(WATCH);
    const [early, late, alike] = [[], [], []];
    async function burst(keys, details) {
      await window.show("play", details);
      keys.push(...(await pressKeys(window, KEYS_A_BURST, KEY_GAP_MS)));
      await window.show("settings");
    }
    for (let round = 0; round < BURSTS; round++) {
      await burst(early, { mode: "study2048", settings: { cells: ["2", "2", ...Array(23).fill("")] } });
      // The coach tidies the board after the keys, unless they have ended the game.
      const { helped } = await window.call("continueMatch", "2048");
      await (helped ? window.call("autoplay", true) : longGame(window, 10_000));
      const { game } = await window.call("continueMatch", "2048");
      await burst(alike, { mode: "study2048", settings: { cells: game.tiles.map(String) } });
      await burst(late, { mode: "2048" });
    }
    for (const [name, baseline] of [
      ["the opening", early],
      ["its board at move 0", alike],
    ])
      for (const share of ["mean", "p99"])
        reportRatio(
          `Move 10,000 against ${name}, ${share}`,
          summed(late)[share],
          summed(baseline)[share],
          "ms",
        );
  });
}

/** Has the page make one request over and over, in place of the last. */
function repeat(window, request) {
  return window.run(`const mine = (window.repeating = {});
    if (${request !== null}) import("./client.js").then(async (api) => {
      while (window.repeating === mine) await (${request}).catch(() => {});
    })`);
}

/** What this machine takes with no rules and no storage: each key only turns the board to another colour. */
const BARE_KEYS = `const board = document.querySelector(".tile-board");
  document.addEventListener("keydown", (event) => {
    if (!board.isConnected) return;
    event.stopPropagation();
    board.style.background = keys.length % 2 ? "tan" : "wheat";
    timeFrame(keys.at(-1));
  }, { capture: true });`;

export function keys() {
  return withWindow(async (window) => {
    await window.run(WATCH);
    const fresh = () => window.show("play", { mode: "2048", settings: { side: 4 } });
    reportWaits("Key to frame, 4×4", await waits(window, fresh));
    const bare = () => fresh().then(() => window.run(BARE_KEYS));
    reportWaits("The baseline, where a key only recolours the board", await waits(window, bare));

    const study = () => window.show("play", { mode: "study2048", settings: {} });
    const netted = () => study().then(() => window.press("Safety net"));
    reportWaits("Key to frame, through the safety net", await waits(window, netted));

    await repeat(window, `api.advise({ type: "hint" })`);
    reportWaits("Key to frame, while the coach seeks hint after hint", await waits(window, study));
    await repeat(window, null);

    // Harder than any real case, because a review stops when a game opens. It keeps two threads busy.
    await window.show("settings");
    await playTwenty48(window, "2048", { side: 5 });
    await window.call("openReview", Number(window.sql("SELECT max(id) FROM matches")));
    await repeat(window, "api.judgeReview()");
    reportWaits("Key to frame, while the coach reviews", await waits(window, fresh));
    await repeat(window, null);
    await window.call("closeReview");

    await flood(window);
  });
}

/** The keys are first played through Rust alone, to find tiles that last the minute and the board that they end on. */
async function flood(window) {
  const cells = ["2", ...Array(24).fill("")];
  const rehearse = `return import("./client.js").then(async (api) => {
    let view = await api.continueMatch("study2048");
    for (let key = 0; key < arguments[1] && !view.over; key++) {
      const direction = arguments[0][key % arguments[0].length].toLowerCase();
      view = await api.command({ type: "act", action: { type: "slide", direction } });
    }
    return view;
  })`;
  async function begin(seed) {
    const { id } = await window.call("startMatch", "study2048", { cells });
    window.sql(`UPDATE matches SET seed = ${seed} WHERE id = ${id}`);
  }
  await window.show("settings");
  let [seed, wanted] = [0, { over: true }];
  while (wanted.over) wanted = await begin(++seed).then(() => window.run(rehearse, CYCLE, FLOOD_KEYS));
  await begin(seed);
  await window.show("play", { mode: "study2048" });
  const keys = await pressKeys(window, FLOOD_KEYS, 60_000 / FLOOD_KEYS);
  const isSame = JSON.stringify((await window.call("view")).game) === JSON.stringify(wanted.game);
  const { pressedAt, answeredAt } = keys.at(-1);
  reportWaits("Key to frame, 30 keys a second", summed(keys));
  report(
    "After a minute of those",
    `${isSame ? "the rehearsed board" : "ANOTHER BOARD"}; the last key took ${answeredAt - pressedAt} ms`,
  );
}
