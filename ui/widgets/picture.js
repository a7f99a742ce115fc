// A small pen for pictures that leave the app.

import { h } from "../lib/dom.js";

const PIXELS = 900;

/**
 * Lengths are in the caller's units. A colour is any of CSS, or the name of one of the app's variables.
 * @param {number} width
 * @param {number} height
 */
export function newPicture(width, height) {
  const unit = PIXELS / Math.max(width, height);
  const canvas = h("canvas", { width: Math.round(width * unit), height: Math.round(height * unit) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(document.body);
  const dip = (/** @type {string} */ colour) =>
    (context.fillStyle = style.getPropertyValue(colour) || colour);
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  return {
    canvas,
    /** @type {(x: number, y: number, width: number, height: number, colour: string, corner?: number) => void} */
    box(x, y, width, height, colour, corner = 0) {
      dip(colour);
      context.beginPath();
      context.roundRect(x * unit, y * unit, width * unit, height * unit, corner * unit);
      context.fill();
    },
    /** @type {(text: string, x: number, y: number, size: number, colour: string) => void} */
    text(text, x, y, size, colour) {
      dip(colour);
      context.font = `700 ${size * unit}px ${style.fontFamily}`;
      context.fillText(text, x * unit, y * unit);
    },
  };
}
