// The board of five in a row, by the names of its cells.

import { eventually } from "./window.js";

/** Black is to move, and H8 would make two open threes. */
export const DOUBLE_THREE = "F8 G7 G8 J7 H9 I11 H10 K9";

export const cell = (name) =>
  `.stage .cell:nth-of-type(${(15 - name.slice(1)) * 15 + name.charCodeAt(0) - 64})`;

export const stones = async (window) => (await window.all(".stage .cell:not([data-mark=none])")).length;

export const untilStones = (window, count) =>
  eventually(`${count} stones`, async () => (await stones(window)) === count);

/** Clicks these cells in turn, and waits for each stone. */
export async function place(window, names) {
  for (const name of names.split(" ")) {
    await window.click(cell(name));
    await window.find(`${cell(name)}:not([data-mark=none])`);
  }
}
