// What every mode of 24 lays out.

/** @import { Child } from "../../lib/dom.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { gameFrame } from "../../play/frame.js";
import { hintButton } from "./coach.js";
import { Felt } from "./felt.js";

/**
 * The felt and the hint button, both wired to the hand in play.
 * @param {{ view: { mode: Rust.ModeId }, act: (action: { type: "hand", action: Rust.HandAction }) => Promise<Rust.AppError | null> }} match
 * @param {() => void} [touch] Hears input that is no action yet.
 */
export function cardTable(match, touch) {
  /** @param {Rust.HandAction} action */
  const act = (action) => match.act({ type: "hand", action });
  const felt = new Felt(act, touch);
  /** @type {(heading: { subtitle?: Child, back?: () => unknown }, side: Child[], ...over: Child[]) => Node} */
  const frame = (heading, side, ...over) =>
    gameFrame(
      { game: "make24", title: t(`mode-${match.view.mode}`), ...heading },
      [h("div", "board-area table", felt.node, ...over)],
      side,
    );
  return { felt, hint: hintButton(act), frame };
}
