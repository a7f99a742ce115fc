// How a game's prospects rose and fell, with the moments that mattered on it.

/** @import { TilesReview } from "../../bindings.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { sparkline } from "../../widgets/sparkline.js";

const MOST_POINTS = 400;

/**
 * @param {TilesReview} review
 * @param {(index: number) => void} jump
 */
export function reviewGraph({ graph: shares, moves, moments }, jump) {
  // Stretched near the top, where all but the last moves of a beginner's game lie.
  const graph = shares.map((share) => 1 - Math.sqrt(Math.max(0, 1 - share)));
  const last = graph.length - 1;
  const count = Math.min(last, MOST_POINTS);
  const points = Array.from({ length: count + 1 }, (_, point) => graph[Math.round((point * last) / count)]);
  const dots = moments.map(({ index, kind }) =>
    h("button", {
      class: "moment",
      "data-grade": kind === "bad_luck" ? "luck" : moves[index].verdict.grade,
      "aria-label": t("move-number", { number: index + 1 }),
      "--x": index / last,
      "--y": graph[index],
      onclick: () => jump(index),
    }),
  );
  const cursor = h("span", "cursor");
  const node = h("div", "graph", sparkline(points, [0, 1]), cursor, ...dots);
  node.addEventListener("click", ({ target, clientX }) => {
    const { left, width } = node.getBoundingClientRect();
    if (!(target instanceof HTMLButtonElement)) jump(Math.round(((clientX - left) / width) * last));
  });
  return {
    node,
    /** @param {number} index */
    point: (index) => cursor.style.setProperty("--x", `${index / last}`),
  };
}
