// Renju in words: why a point is forbidden, and the names of the openings.

/** @import { Note } from "./board.js" */

import { t } from "../../lib/words.js";
import { cellName } from "./board.js";

/** @type {(foul: Rust.InarowFoul, size: Rust.InarowSize) => string} */
export const foulSentence = ({ kind, cell }, size) => t(`foul-${kind}`, { cell: cellName(size, cell) });

/**
 * Lights the stones that make a point forbidden.
 * @type {(foul: Rust.InarowFoul) => Note[]}
 */
export const foulNotes = ({ stones, cell }) => [...stones, cell].map((cell) => ({ cell, kind: "lit" }));

/** @param {Rust.InarowOpening} opening */
export function openingName({ is_direct, number }) {
  return t(is_direct ? "opening-direct" : "opening-indirect", { number });
}
