import * as client from "../../client.js";
import { asAppError } from "../../lib/errors.js";

const EVERY_MS = 500;

/**
 * Draws a run now, and again twice a second for as long as its room is open. Returns a way to draw it at once.
 * @param {Rust.RunView} first
 * @param {(view: Rust.RunView) => void} draw
 * @param {AbortSignal} signal
 */
export function watchRun(first, draw, signal) {
  let [view, timer, asked] = [first, 0, 0];
  async function look() {
    const own = ++asked;
    clearTimeout(timer);
    // A failure is logged, and the next look may do better.
    const latest = await client.runView(first.run.id).catch((thrown) => void asAppError(thrown));
    if (signal.aborted || own !== asked) return;
    view = latest ?? view;
    show();
  }
  function show() {
    draw(view);
    if (view.room) timer = setTimeout(look, EVERY_MS);
  }
  signal.addEventListener("abort", () => clearTimeout(timer));
  show();
  return look;
}
