// A board as a picture.

import { h } from "../../../lib/dom.js";
import { newPicture } from "../../../widgets/picture.js";
import { tileSwatch } from "../board.js";

const GAP = 0.1;

/**
 * @param {number} side
 * @param {number[]} tiles
 */
export function boardPicture(side, tiles) {
  // The style sheet has the colours, and gives them only to what is in the page.
  const samples = h("div", { class: "tile-board", hidden: true }, ...tiles.map(tileSwatch));
  document.body.append(samples);
  const pen = newPicture(side + GAP, side + GAP);
  const colour = (/** @type {Element} */ of, /** @type {string} */ name) =>
    getComputedStyle(of).getPropertyValue(name);
  pen.box(0, 0, side + GAP, side + GAP, colour(samples, "--tray"));
  tiles.forEach((tile, cell) => {
    const [x, y, sample] = [(cell % side) + GAP, Math.floor(cell / side) + GAP, samples.children[cell]];
    pen.box(x, y, 1 - GAP, 1 - GAP, colour(sample, tile ? "--tile" : "--hollow"), 0.08);
    const [middle, size] = [(1 - GAP) / 2, Math.min(0.42, 1.08 / `${tile}`.length)];
    if (tile) pen.text(`${tile}`, x + middle, y + middle, size, colour(sample, "--tile-ink") || "#fff");
  });
  samples.remove();
  return pen.canvas;
}
