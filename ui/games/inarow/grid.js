// The lines, star points and coordinates under the stones. One unit is one cell.

import { svg } from "../../lib/dom.js";

/** @param {number} column */
export const letter = (column) => String.fromCharCode("A".charCodeAt(0) + column);

/**
 * @param {Rust.InarowSize} size
 * @param {boolean} hasCrossings
 */
export function gridLines({ width, height }, hasCrossings) {
  const inset = hasCrossings ? 0.5 : 0;
  /** @param {number} cells */
  const lines = (cells) =>
    Array.from({ length: hasCrossings ? cells : cells - 1 }, (_, line) => line + 1 - inset);
  const down = lines(width).map((x) => `M${x} ${inset}V${height - inset}`);
  const across = lines(height).map((y) => `M${inset} ${y}H${width - inset}`);
  return svg("path", { d: [...down, ...across].join("") });
}

/**
 * One near each corner, and one at the centre if a crossing lies there.
 * @param {Rust.InarowSize} size
 */
export function starPoints({ width, height }) {
  const side = Math.min(width, height);
  const inset = side >= 13 ? 3.5 : 2.5;
  const corners = [inset, width - inset].flatMap((x) => [inset, height - inset].map((y) => [x, y]));
  const centre = width % 2 === 1 && height % 2 === 1 ? [[width / 2, height / 2]] : [];
  return [...(side >= 9 ? corners : []), ...centre].map(([cx, cy]) => svg("circle", { cx, cy, r: 0.11 }));
}

/** @param {Rust.InarowSize} size */
export function coordinates({ width, height }) {
  const fontSize = Math.max(width, height) / 42;
  /** @type {(x: number, y: number, text: string | number) => Node} */
  const label = (x, y, text) => svg("text", { x, y, dy: "0.35em", "font-size": fontSize }, text);
  return [
    ...Array.from({ length: width }, (_, x) => label(x + 0.5, height + fontSize * 0.8, letter(x))),
    ...Array.from({ length: height }, (_, y) => label(-fontSize * 0.8, y + 0.5, height - y)),
  ];
}
