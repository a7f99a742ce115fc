// Statistics, and what Linux knows about a tree of processes.

import { readFileSync, readdirSync } from "node:fs";
import { AppWindow } from "../support/window.js";

const MS_A_TICK = 10;

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}
export const median = (values) => percentile(values, 0.5);

export const report = (what, figure) => console.log(`  ${what.padEnd(56)}${figure}`);

export function reportRatio(what, ours, baseline, unit) {
  report(what, `${ours.toFixed(1)} against ${baseline.toFixed(1)} ${unit}: ${(ours / baseline).toFixed(2)}×`);
}

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

export function descendants(pid) {
  const tasks = read(pid, "stat") ? readdirSync(`/proc/${pid}/task`) : [];
  const children = tasks.flatMap((task) => read(pid, `task/${task}/children`).split(" ").filter(Boolean));
  return children.flatMap((child) => [child, ...descendants(child)]);
}

const mebibytes = (text, field) =>
  Number(text.match(new RegExp(`^${field}:\\s+(\\d+)`, "m"))?.[1] ?? 0) / 1024;
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Proportional set size, which counts a shared library once. */
export const memory = (pids) => sum(pids.map((pid) => mebibytes(read(pid, "smaps_rollup"), "Pss")));
/** What no file backs. It does not change when other programs share a library. */
export const heap = (pids) => sum(pids.map((pid) => mebibytes(read(pid, "smaps_rollup"), "Anonymous")));
export const peakMemory = (pid) => mebibytes(read(pid, "status"), "VmHWM");
export const cpuMs = (pids) =>
  MS_A_TICK *
  sum(pids.flatMap((pid) => read(pid, "stat").split(") ")[1].split(" ").slice(11, 13).map(Number)));

/** How long the host of this virtual machine has kept its cores from running. */
export const stolenMs = () => MS_A_TICK * Number(readFileSync("/proc/stat", "utf8").split(/ +/, 9)[8]);

export async function withWindow(use) {
  const window = new AppWindow();
  try {
    await window.launch();
    await window.register("Mei");
    return await use(window);
  } finally {
    await window.close();
  }
}

/** Has the coach play 2048 on 5×5, which lasts, until the open game has `moves`. */
async function growGame(window, moves) {
  await window.call("acceptHelp", "2048");
  const script = `return import("./client.js").then(async (api) => {
    let view = await api.view();
    for (let batch = 0; batch < 10 && !view.over && view.game.moves < arguments[0]; batch++) view = await api.autoplay(true);
    return view;
  })`;
  for (;;) {
    const view = await window.run(script, moves);
    if (view.over) return false;
    if (view.game.moves >= moves) return true;
  }
}

/** Leaves a live game of 5×5 with at least `moves`, and the window on Settings. */
export async function longGame(window, moves) {
  await window.show("settings");
  do await window.call("startMatch", "2048", { side: 5 });
  while (!(await growGame(window, moves)));
  await window.call("leaveMatch");
}
