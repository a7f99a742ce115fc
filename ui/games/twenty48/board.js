// Draws a 2048 board, and how its tiles got there.

import { fill, h } from "../../lib/dom.js";
import { animate, pop } from "../../lib/motion.js";
import { t } from "../../lib/words.js";
import { icon } from "../../widgets/icons.js";

const SLIDE_MS = 100;
/** An animation's first frame shows its start, in which nothing has moved yet. */
const HEAD_START_MS = 16;
/** 131072, the last tile with a colour of its own. */
const TOP_RANK = 17;

/**
 * What gives a tile its colour and its size of type.
 * @param {number} value
 */
export const tileLook = (value) => ({
  "data-rank": Math.min(Math.log2(value), TOP_RANK),
  "--digits": `${value}`.length,
});

export class TileBoard {
  /** @type {(HTMLElement | undefined)[]} */
  #tiles = [];
  #layer = h("div", { class: "tile-layer", "aria-hidden": "true" });
  #marks = h("div", { class: "tile-layer", "aria-hidden": "true" });
  #side;
  #shownAt = 0;

  /** @param {number} side */
  constructor(side) {
    this.#side = side;
    const cells = Array.from({ length: side * side }, (_, cell) => this.#placed(h("span", "tile"), cell));
    this.node = h(
      "div",
      { class: "tile-board", role: "img", "--side": side },
      h("div", "tile-layer", ...cells),
      this.#layer,
      this.#marks,
    );
  }

  /**
   * Whatever is still moving jumps to its end first, so input never waits.
   * @param {number[]} values
   * @param {Rust.Motion[]} [motions] From the board shown last.
   */
  show(values, motions = []) {
    for (const animation of this.#layer.getAnimations({ subtree: true })) animation.cancel();
    for (const spent of this.#layer.querySelectorAll(".spent")) spent.remove();
    // Slides that would be cut short anyway are skipped, which leaves the time for the next key.
    const isAnimated = motions.length > 0 && performance.now() - this.#shownAt > SLIDE_MS * 0.7;
    this.#shownAt = performance.now();
    if (isAnimated) this.#slide(motions);
    for (const [cell, value] of values.entries()) {
      if (Number(this.#tiles[cell]?.dataset.value ?? 0) === value) continue;
      this.#tiles[cell]?.remove();
      const tile = (this.#tiles[cell] = value === 0 ? undefined : this.#add(value, cell));
      if (tile && isAnimated) pop(tile, SLIDE_MS * 0.8 - HEAD_START_MS);
    }
    const rows = Array.from({ length: this.#side }, (_, row) =>
      values.slice(row * this.#side, (row + 1) * this.#side),
    );
    this.node.setAttribute(
      "aria-label",
      t("board-label", { rows: rows.map((row) => row.join(" ")).join(" / ") }),
    );
  }

  /**
   * Shows what the coach means. With nothing given, it clears the marks.
   * @param {{ cells?: number[], best?: Rust.Direction | null, worse?: Rust.Direction | null }} [marks]
   */
  point({ cells = [], best, worse } = {}) {
    fill(
      this.#marks,
      ...cells.map((cell) => this.#placed(h("span", "lit-cell"), cell)),
      worse && h("span", `arrow worse ${worse}`, icon(worse)),
      best && h("span", `arrow best ${best}`, icon(best)),
    );
  }

  /** @param {Rust.Motion[]} motions */
  #slide(motions) {
    const before = this.#tiles;
    this.#tiles = [];
    for (const { from, to } of motions) {
      const tile = before[from];
      if (!tile) continue;
      if (from !== to) {
        this.#placed(tile, to);
        animate(tile, [{ translate: this.#offset(from) }, { translate: this.#offset(to) }], {
          duration: SLIDE_MS,
          delay: -HEAD_START_MS,
        });
      }
      if (motions.some((other) => other.to === to && other.from !== from)) this.#retire(tile);
      else this.#tiles[to] = tile;
    }
  }

  /**
   * A tile that merged stays under the new one until that has popped.
   * @param {HTMLElement} tile
   */
  #retire(tile) {
    tile.classList.add("spent");
    animate(tile, [{ opacity: 1 }, { opacity: 1 }], { duration: SLIDE_MS * 2 });
  }

  /**
   * @param {number} value
   * @param {number} cell
   */
  #add(value, cell) {
    const attributes = { class: "tile", "data-value": value, ...tileLook(value) };
    return this.#layer.appendChild(this.#placed(h("span", attributes, h("span", {}, value)), cell));
  }

  /**
   * @param {HTMLElement} tile
   * @param {number} cell
   */
  #placed(tile, cell) {
    tile.style.translate = this.#offset(cell);
    tile.dataset.cell = `${cell}`;
    return tile;
  }

  /** @param {number} cell */
  #offset(cell) {
    return `${(cell % this.#side) * 100}% ${Math.floor(cell / this.#side) * 100}%`;
  }
}

/** @param {number} tile */
export const tileSwatch = (tile) => h("span", { class: "swatch", ...tileLook(tile) }, tile);
