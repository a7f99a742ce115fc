// A board as a picture, with its moves numbered as a book prints them.

import { newPicture } from "../../../widgets/picture.js";
import { isWooden, shapeOf, sideOfMove } from "../board.js";
import { letter } from "../grid.js";

/** Each mark's colour, and that of the number on it. */
const INKS = {
  black: ["--stone-black", "--paper"],
  white: ["--paper", "--paper-ink"],
  square: ["--purple", "--paper"],
  circle: ["--gold", "--paper-ink"],
};

/**
 * @param {Rust.InarowBoardView} board
 * @param {Rust.Side} squares
 */
export function boardPicture({ size, set_up, moves, forbidden }, squares) {
  const { width, height } = size;
  const isWood = isWooden(size);
  // One unit is one cell, and the first cell's centre is at (1.5, 1).
  const pen = newPicture(width + 1.5, height + 1.5);
  const centre = (/** @type {number} */ cell) => [(cell % width) + 1.5, Math.floor(cell / width) + 1];
  pen.box(0, 0, width + 1.5, height + 1.5, isWood ? "--wood-light" : "--paper");
  const [ink, reach] = isWood ? ["--wood-line", 0] : ["--paper-ink", 0.5];
  for (let x = -reach; x < width; x++) pen.box(x + 1.485, 1 - reach, 0.03, height - 1 + 2 * reach, ink);
  for (let y = -reach; y < height; y++) pen.box(1.5 - reach, y + 0.985, width - 1 + 2 * reach, 0.03, ink);
  for (let x = 0; x < width; x++) pen.text(letter(x), x + 1.5, height + 0.95, 0.36, ink);
  for (let y = 0; y < height; y++) pen.text(`${height - y}`, 0.55, y + 1, 0.36, ink);

  /** @type {(cell: number, side: Rust.Side, number?: number) => void} */
  function stone(cell, side, number) {
    const [shape, [x, y], radius] = [shapeOf(side, squares, size), centre(cell), isWood ? 0.46 : 0.36];
    /** @type {(radius: number, colour: string) => void} */
    const paint = (radius, colour) =>
      pen.box(x - radius, y - radius, 2 * radius, 2 * radius, colour, shape === "square" ? 0.12 : radius);
    if (isWood) paint(radius + 0.02, "--wood-ink");
    paint(radius, INKS[shape][0]);
    if (number) pen.text(`${number}`, x, y, 0.42, INKS[shape][1]);
  }
  for (const cell of set_up?.first ?? []) stone(cell, "first");
  for (const cell of set_up?.second ?? []) stone(cell, "second");
  moves.forEach((cell, index) => stone(cell, sideOfMove(index, set_up), index + 1));
  for (const [x, y] of forbidden.map(({ cell }) => centre(cell))) pen.text("×", x, y, 0.9, "--seal");
  return pen.canvas;
}
