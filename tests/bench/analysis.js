// How soon the analysis board shows a position and its first lines, after a key.

import { analyse } from "../support/analysis.js";
import { percentile, report, reportRatio, withWindow } from "./measure.js";

const GAMES = {
  "Five in a row": "h8 i9 h9 h10 g8 i8 i7 j6 f10 e11 g9 i11 i10 g7 f8 e8 f9 e9 f7 f11",
  Renju: "(;GM[4]SZ[15]RU[Renju];B[hh];W[hg];B[ig];W[gi];B[ii];W[ih];B[gg];W[ff];B[jj];W[kk];B[fg];W[jg])",
};
const STEPS = 200;

/** Runs in the page. It steps to and fro, and lets the engine get going before each step. */
const STEP = `return (async ([key, wantsLines]) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const until = (check) => new Promise((done) => {
    const observer = new MutationObserver(() => check() && (observer.disconnect(), done()));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const place = () => document.querySelector(".move[aria-current]").dataset.place;
  const [before, start] = [place(), performance.now()];
  const shown = (check) => until(check).then(frame).then(() => performance.now() - start);
  const moved = shown(() => place() !== before);
  const lines = wantsLines && shown(() => place() !== before && document.querySelector(".note.candidate"));
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const times = await Promise.all([moved, lines]);
  await new Promise((done) => setTimeout(done, 200));
  return times;
})(arguments)`;

async function steps(window, wantsLines) {
  const times = [];
  for (let step = 0; step < STEPS; step++)
    times.push(await window.run(STEP, step % 20 < 10 ? "ArrowLeft" : "ArrowRight", wantsLines));
  return [times.map(([moved]) => moved), times.map(([, lines]) => lines)];
}

export function analysis() {
  return withWindow(async (window) => {
    for (const [name, record] of Object.entries(GAMES)) {
      await analyse(window, record);
      const [moved, lines] = await steps(window, true);
      await window.press("Engine");
      const [idle] = await steps(window, false);
      await window.press("Engine");
      const [p50, p99] = [0.5, 0.99].map((share) => percentile(lines, share).toFixed(0));
      report(`${name}: key to the first lines`, `p50 ${p50}, p99 ${p99} ms of ${STEPS}`);
      reportRatio(
        "  A step, against one with the engine off",
        percentile(moved, 0.5),
        percentile(idle, 0.5),
        "ms",
      );
    }
  });
}
