// How a game's prospects rose and fell, with the moments that mattered on it.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { sparkline } from "../widgets/sparkline.js";

const MOST_POINTS = 400;

/** @typedef {{ index: number, grade: string, isRivals?: boolean }} Dot A moment, perhaps of the other side. */
/** @typedef {{ from: number, to: number, kind: "stretch" | "coach", label?: string }} Band A run of moves. */

/**
 * @param {number[]} heights From 0 to 1, before each move and after the last.
 * @param {Dot[]} dots
 * @param {Band[]} bands
 * @param {(index: number) => void} jump
 */
export function reviewGraph(heights, dots, bands, jump) {
  const last = heights.length - 1;
  const count = Math.min(last, MOST_POINTS);
  const points = Array.from({ length: count + 1 }, (_, point) => heights[Math.round((point * last) / count)]);
  const buttons = dots.map(({ index, grade }) =>
    h("button", {
      class: "moment",
      "data-grade": grade,
      "aria-label": t("move-number", { number: index + 1 }),
      "--x": index / last,
      "--y": heights[index],
      onclick: () => jump(index),
    }),
  );
  const shades = bands.map(({ from, to, kind, label }) =>
    h(
      "span",
      { class: `band ${kind}-band`, "--x": from / last, "--width": (to - from) / last },
      label && h("span", {}, label),
    ),
  );
  const cursor = h("span", "cursor");
  const node = h("div", "graph", ...shades, sparkline(points, [0, 1]), cursor, ...buttons);
  node.addEventListener("click", ({ target, clientX }) => {
    const { left, width } = node.getBoundingClientRect();
    if (!(target instanceof HTMLButtonElement)) jump(Math.round(((clientX - left) / width) * last));
  });
  return {
    node,
    /** @param {number} index */
    point: (index) => cursor.style.setProperty("--x", `${Math.min(1, index / last)}`),
  };
}
