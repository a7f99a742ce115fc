import { svg } from "../lib/dom.js";

/** Drawn with a line, on a 24 × 24 grid. */
const OUTLINES = {
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  first: "M6 5v14M18 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 5v14M6 6l6 6-6 6",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  variations: "M7 4v16M7 15q0-4 5-4t5-4V4",
  promote: "M5 4h14M12 20V9M7 13.5l5-5 5 5",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6 6l12 12M18 6L6 18",
  "+": "M12 5v14M5 12h14",
  "-": "M5 12h14",
  "*": "M7 7l10 10M17 7L7 17",
  "/": "M5 12h14M12 6.2v.1M12 17.7v.1",
};

const SOLIDS = {
  hearts: "M12 21.5C5 16 2 12.5 2 8.4a5.3 5.3 0 0 1 10-2.5 5.3 5.3 0 0 1 10 2.5c0 4.1-3 7.6-10 13.1z",
  diamonds: "M12 1.5q3.6 5.7 8.5 10.5-4.9 4.8-8.5 10.5Q8.4 16.8 3.5 12 8.4 7.2 12 1.5z",
  spades:
    "M12 1.5C6 7 2.5 9.8 2.5 13.5a4.6 4.6 0 0 0 8.3 2.8q-.3 3.4-2.6 5.7h7.6q-2.3-2.3-2.6-5.7a4.6 4.6 0 0 0 8.3-2.8C21.5 9.8 18 7 12 1.5z",
  clubs:
    "M8.3 9.4a4.7 4.7 0 1 1 7.4 0 4.7 4.7 0 1 1-2.6 7q.3 3.3 2.7 5.6H8.2q2.4-2.3 2.7-5.6a4.7 4.7 0 1 1-2.6-7z",
  bulb: "M12 2a7 7 0 0 1 4.3 12.5q-1 .9-1.1 2.5H8.8q-.1-1.6-1.1-2.5A7 7 0 0 1 12 2zM9 18.5h6V20a2 2 0 0 1-2 2h-2a2 2 0 0 1-2-2z",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h3.5v14H7zM13.5 5H17v14h-3.5z",
  flame:
    "M13 1.5c.6 4.5 6.5 7 6.5 13a7.5 7.5 0 0 1-15 0c0-2.6 1.3-4.3 2.8-5.7 .2 1.7 .9 2.7 1.9 3.2C8.8 8 10 4 13 1.5z",
  flag: "M5 2h2v1.5h13l-3.5 5 3.5 5H7V22H5z",
  star: "M12 2l3 6.4 7 .9-5.1 4.8 1.3 6.9L12 17.6 5.8 21l1.3-6.9L2 9.3l7-.9z",
};

/** @typedef {keyof typeof OUTLINES | keyof typeof SOLIDS} IconName */

/**
 * @param {IconName} name
 * @param {string} [className]
 */
export function icon(name, className = "") {
  const style = name in SOLIDS ? "solid" : "outline";
  return svg(
    "svg",
    { class: `icon ${style} ${className}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: { ...OUTLINES, ...SOLIDS }[name] }),
  );
}

/** The app's mark, as in `icons/suan.svg`. Loaded as a picture, it would cost a document of its own. */
export function seal() {
  const pen = { fill: "none", stroke: "#fff8ec", "stroke-linecap": "round", "stroke-linejoin": "round" };
  const top = "M39 19Q35 29 27 36M37 26H60M46 27l4 8M76 19Q73 28 66 35M74 26H102M85 27l4 8";
  return svg(
    "svg",
    { class: "seal", viewBox: "0 0 128 128", "aria-hidden": "true" },
    svg("rect", { x: 4, y: 4, width: 120, height: 120, rx: 26, fill: "#b8322a" }),
    svg("path", { ...pen, "stroke-width": 6, d: `${top}M24 92H104M51 80V90Q50 104 34 109M79 80V109` }),
    svg("path", { ...pen, "stroke-width": 5.5, d: "M38 44H90V78H38ZM38 55.3H90M38 66.7H90" }),
  );
}
