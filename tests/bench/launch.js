// Launch, memory and idle CPU against an empty Tauri window. No WebDriver: the screen itself is read.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { APP, AppWindow, eventually } from "../support/window.js";
import { cpuMs, descendants, median, memory, report, reportRatio } from "./measure.js";

const EMPTY = join(dirname(APP), "examples", "empty");
const ROUNDS = 60;
const IDLE_MS = 20_000;
const [WIDTH, HEIGHT] = [1280, 800];
/** The green of the login screen’s buttons, as Xvfb stores eight pixels of it. */
const BUTTON = Buffer.from("526b1d00".repeat(8), "hex");
const TILE_TRAY = Buffer.from("94aebf00".repeat(8), "hex");

const ROW_STEP = 8;

async function startScreen() {
  const folder = mkdtempSync(join(tmpdir(), "suan-screen-"));
  const options = ["-displayfd", "1", "-screen", "0", `${WIDTH}x${HEIGHT}x24`, "-fbdir", folder];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const display = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
  const file = openSync(join(folder, "Xvfb_screen0"), "r");
  const row = Buffer.alloc(WIDTH * 4);
  const shows = (pixels) => {
    const opaque = Buffer.from(pixels.map((byte, index) => (index % 4 === 3 ? 0xff : byte)));
    for (let y = 0; y < HEIGHT; y += ROW_STEP) {
      readSync(file, row, 0, row.length, y * row.length);
      if (row.includes(pixels) || row.includes(opaque)) return true;
    }
    return false;
  };
  const stop = () => (closeSync(file), server.kill(), rmSync(folder, { recursive: true }));
  return { display, shows, stop };
}

async function open(program, screen, env) {
  const started = performance.now();
  const app = spawn(program, [], { env, stdio: "ignore", detached: true });
  while (!screen.shows(BUTTON)) {
    if (performance.now() - started > 30_000) throw new Error(`${program} showed nothing`);
    await sleep(5);
  }
  return {
    ms: performance.now() - started,
    pids: () => [app.pid, ...descendants(app.pid)],
    async close() {
      process.kill(-app.pid, "SIGKILL");
      await eventually("the window to go", () => !screen.shows(BUTTON));
      await sleep(400);
    },
  };
}

async function idleCpu(pids) {
  // Past the collection of garbage that follows a change of screen.
  await sleep(12_000);
  const before = cpuMs(pids());
  await sleep(IDLE_MS);
  return cpuMs(pids()) - before;
}

export async function launch() {
  const [window, screen] = [new AppWindow(), await startScreen()];
  await window.launch();
  await window.register("Mei");
  await window.kill();
  const env = { ...window.env, DISPLAY: screen.display, TAURI_WEBVIEW_AUTOMATION: "false" };
  const press = (key) => execFileSync("xdotool", ["mousemove", `${WIDTH / 2}`, "110", "key", key], { env });
  const [ours, empty] = [0, 1].map(() => ({ ms: [], memory: [] }));
  // Suan sets these where there is no graphics card, so the empty window gets them too.
  const alike = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", JSC_useBaselineJIT: "0" };
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const [program, found, more] of [
        [EMPTY, empty, alike],
        [APP, ours],
      ]) {
        const app = await open(program, screen, { ...env, ...more });
        found.ms.push(app.ms);
        if (round % 20 === 19) {
          await sleep(500);
          press("Return");
          await sleep(3_000);
          found.memory.push(memory(app.pids()));
        }
        if (round === ROUNDS - 1) {
          press("2");
          // Moves first, so that whatever they set going is counted.
          for (const key of ["Left", "Down", "Right"]) await sleep(1_000).then(() => press(key));
          found.cpu = await idleCpu(app.pids);
          const isPlaying = window.sql("SELECT count(*) FROM matches WHERE kind = '2048'") === "1";
          if (program === APP && !(isPlaying && screen.shows(TILE_TRAY)))
            throw new Error("the keys did not reach a board");
        }
        await app.close();
      }
    }
  } finally {
    screen.stop();
    await window.close();
  }
  reportRatio(`Launch to login, median of ${ROUNDS}`, median(ours.ms), median(empty.ms), "ms");
  reportRatio("Memory on the home screen", median(ours.memory), median(empty.memory), "MiB");
  report(`CPU in ${IDLE_MS / 1000} s idle on a board`, `${ours.cpu} against ${empty.cpu} ms`);
}
