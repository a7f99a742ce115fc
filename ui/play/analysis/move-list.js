// The moves of an analysis, with its variations indented under the move that they replace.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Dot } from "../graph.js" */

import { fill, h, whenChanged } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const SIGNS = /** @type {Record<string, string>} */ ({ blunder: "??", mistake: "?" });
/** Deeper variations are indented no further, or they would have no room. */
const DEEPEST_INDENT = 6;

/**
 * @param {(label: any) => Child[]} label
 * @param {(edit: Rust.AnalysisEdit<any>) => unknown} go
 */
export function moveList(label, go) {
  /** The coach speaks of the move that is about to be played, so in a review that is the one to mark and go to. */
  let isReview = false;
  /** @param {MouseEvent} event */
  function onclick({ target }) {
    const chosen = target instanceof Element && target.closest("[data-place]");
    if (!(chosen instanceof HTMLElement)) return;
    const { place, reviewed } = chosen.dataset;
    go(
      isReview && reviewed
        ? { type: "go_in_review", index: Number(reviewed) }
        : { type: "go", place: Number(place) },
    );
  }
  // One stop for Tab: the arrow keys move through it.
  const node = h("div", {
    class: "move-list",
    role: "group",
    tabindex: 0,
    "aria-label": t("move-list"),
    onclick,
  });
  const changed = whenChanged();

  /** @type {(place: number, attributes: object, ...content: Child[]) => HTMLElement} */
  const entry = (place, attributes, ...content) =>
    h("button", { class: "move", tabindex: -1, "data-place": place, ...attributes }, ...content);

  /**
   * @param {Rust.AnalysisView<any>} view
   * @param {Dot[]} dots
   */
  function lay({ moves, places }, dots) {
    const [before, after] = [(moves[0]?.place ?? 1) - 1, (moves.at(-1)?.place ?? 0) + 1];
    const grades = new Map(dots.map(({ index, grade }) => [index, grade]));
    const lines = [
      h("div", "variation", entry(before, {}, t(before > 0 ? "earlier-moves" : "first-position"))),
    ];
    let depthBefore = 0;
    for (const { place, depth, begins_variation, comment, reviewed, label: move } of moves) {
      if (begins_variation || depth !== depthBefore)
        lines.push(
          h("div", {
            class: depth > 0 ? "variation side-line" : "variation",
            "--depth": Math.min(depth, DEEPEST_INDENT),
          }),
        );
      depthBefore = depth;
      const grade = grades.get(reviewed ?? -1);
      const sign = SIGNS[grade ?? ""];
      lines[lines.length - 1].append(
        entry(place, { "data-grade": sign && grade, "data-reviewed": reviewed }, ...label(move), sign),
        ...(comment ? [h("span", "move-comment", comment)] : []),
      );
    }
    if (after < places) lines[lines.length - 1].append(entry(after, {}, t("later-moves")));
    fill(node, ...lines);
  }

  /** Not `scrollIntoView`, which in large type would scroll the whole panel too. */
  function reveal() {
    const current =
      node.querySelector("[aria-current]") ?? node.querySelector(".variation:last-child .move:last-of-type");
    if (!(current instanceof HTMLElement)) return;
    const { offsetTop: top, offsetHeight: height } = current;
    if (top < node.scrollTop || top + height > node.scrollTop + node.clientHeight)
      node.scrollTop = top - (node.clientHeight - height) / 2;
  }
  new ResizeObserver(reveal).observe(node);

  return {
    node,
    /**
     * @param {Rust.AnalysisView<any>} view
     * @param {Dot[]} dots The review's moments.
     * @param {boolean} inReview
     */
    show(view, dots, inReview) {
      isReview = inReview;
      changed([view.revision, view.moves[0]?.place, view.moves.length, dots], () => lay(view, dots));
      node.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const current = isReview ? `[data-reviewed="${view.reviewed}"]` : `[data-place="${view.place}"]`;
      node.querySelector(current)?.setAttribute("aria-current", "true");
      reveal();
    },
  };
}
