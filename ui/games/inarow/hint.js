// A hint in words and on the board: the idea, then its stones, then the move.

/** @import { Note } from "./board.js" */

import { t } from "../../lib/words.js";
import { hintStage } from "../../play/hint.js";
import { ideaChip } from "../../play/idea.js";
import { spokenCell } from "./board.js";

/**
 * As much of a hint as has been asked for.
 * @typedef {{ theme: Rust.InarowTheme, idea: Rust.InarowIdea, cells: number[], makes: Rust.InarowMakes | null, best: number | null }} Shown
 */

/**
 * What a move does, in words that suit either side.
 * @param {Shown} hint
 * @param {Rust.InarowSize} size
 */
export const moveReason = ({ theme, idea, makes, best }, size) =>
  best !== null && t(`theme-${theme}-move`, { idea, makes, cell: spokenCell(size, best) });

/**
 * The idea stays, and each later step replaces the one before, so that a small window has room.
 * @param {Shown} hint
 * @param {Rust.InarowSize} size
 */
export function hintSpeech(hint, size) {
  const { theme, idea, cells, makes } = hint;
  const latest = moveReason(hint, size) || (cells.length > 0 && t(`theme-${theme}-stones`, { makes }));
  return [ideaChip(idea), hintStage(t(`theme-${theme}`)), latest && hintStage(latest)];
}

/** @type {(hint: { cells: number[], best: number | null }) => Note[]} */
export const hintNotes = ({ cells, best }) => [
  ...cells.map((cell) => ({ cell, kind: "lit" })),
  ...(best === null ? [] : [{ cell: best, kind: "best" }]),
];
