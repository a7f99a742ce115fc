// Asks where the new tile came, and whether it is a 2 or a 4, so that a game in another app can be followed.

import { fill, h, whenChanged } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { extraKeys } from "../../../widgets/extra-keys.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {number} side
 * @param {(cell: number, isFour: boolean) => unknown} place
 */
export function tilePlacer(side, place) {
  const node = h("div", { class: "tile-placer", "--side": side, hidden: true });
  const changed = whenChanged();
  /** @type {Map<number, HTMLElement>} The 2 of each empty cell. */
  const twos = new Map();

  /** @type {(cell: number, event: KeyboardEvent) => void} */
  function onKey(cell, event) {
    const [key, step] = [event.key.normalize("NFKC"), STEPS[event.key]];
    if (key !== "2" && key !== "4" && !step) return;
    event.preventDefault();
    if (!step) return void place(cell, key === "4");
    // The nearest empty cell that way, with those in line first.
    const distance = (/** @type {number} */ other) => {
      const [x, y] = [(other % side) - (cell % side), Math.floor(other / side) - Math.floor(cell / side)];
      const ahead = x * step[0] + y * step[1];
      return ahead > 0 ? ahead + side * Math.abs(x * step[1] + y * step[0]) : Infinity;
    };
    const [nearest] = [...twos.keys()]
      .filter((other) => distance(other) < Infinity)
      .sort((a, b) => distance(a) - distance(b));
    twos.get(nearest)?.focus();
  }

  /** @param {number} cell */
  function offer(cell) {
    const where = { row: Math.floor(cell / side) + 1, column: (cell % side) + 1 };
    const [two, four] = [2, 4].map((tile) => {
      const label = t("place-tile", { ...where, tile });
      return h(
        "button",
        { "aria-label": label, tabindex: tile === 2 ? 0 : -1, onclick: () => place(cell, tile === 4) },
        tile,
      );
    });
    twos.set(cell, two);
    return h("div", { "data-cell": cell, onkeydown: (event) => onKey(cell, event) }, two, four);
  }

  return {
    node,
    /** @param {number[] | null} tiles `null` while no tile is wanted. */
    show(tiles) {
      changed(tiles, () => {
        twos.clear();
        node.hidden = !tiles;
        const cells = tiles?.map((tile, cell) => (tile === 0 ? offer(cell) : h("span"))) ?? [];
        fill(node, ...cells, extraKeys(t("keys-place-tile"), "← ↑ → ↓", "2", "4"));
        twos.values().next().value?.focus();
      });
    },
  };
}
