/** @import { Child } from "../../lib/dom.js" */

import { h } from "../../lib/dom.js";

/**
 * An area that tells the boards in it how large it is. The window has container units for that, but old browsers do not.
 * @param {string} className
 * @param {...Child} children
 */
export function sizedArea(className, ...children) {
  const node = h("div", className, ...children);
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    const units = { "--area-width": width, "--area-height": height, "--area": Math.min(width, height) };
    // Not within the observer, where WebKit takes any new layout for a loop.
    requestAnimationFrame(() => {
      for (const [name, length] of Object.entries(units)) node.style.setProperty(name, `${length / 100}px`);
    });
  }).observe(node);
  return node;
}
