// Plays a forced win out on the board, a move at a time, and says what each move does.

/** @import { Note, Position, SetUp } from "./board.js" */

import { focusFirst, h } from "../../lib/dom.js";
import { play } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { hintStage } from "../../play/hint.js";
import { ideaChip } from "../../play/idea.js";
import { button, iconButton, relabel } from "../../widgets/button.js";
import { isTicTacToe, otherSide, shapeOf, sideName, sideOfMove, spokenCell } from "./board.js";
import { foulSentence } from "./renju.js";

/** @typedef {{ win: Rust.InarowForcedWin, moves: number[], set_up?: SetUp }} Offer A win, and what it follows. */

/** Stands for the turn that a threatened side lets go by. */
const PASS = -1;

/**
 * @param {Rust.InarowSize} size
 * @param {() => void} changed
 */
export function createPlayout(size, changed) {
  /** @type {Offer[]} */
  let offers = [];
  /** @type {Offer | null} */
  let open = null;
  let [shown, offered] = [0, ""];

  const starts = ["W", "E"].map((key, index) => button("", () => start(index), { key, repeats: true }));
  const back = iconButton("previous", t("previous-move"), () => go(open, shown - 1), "Q");
  const next = button(t("next-move"), () => go(open, shown + 1), {
    key: "W",
    look: "primary",
    repeats: true,
  });
  const close = iconButton("cross", t("close"), stop, "Escape");
  const node = h("div", "controls whole playout", ...starts, back, next, close);

  /** @type {(offer: Offer | null, moves: number) => void} */
  function go(offer, moves) {
    const hadFocus = node.contains(document.activeElement);
    [open, shown] = [offer, moves];
    changed();
    if (offer) play("move");
    const wanted = !offer ? starts[0] : next.disabled ? close : next;
    if (hadFocus || offer) wanted.focus();
    else focusFirst(document);
  }

  /** @param {number} index */
  function start(index) {
    go(offers[index], 1);
  }

  /** False if no win was being shown. */
  function stop() {
    const wasOpen = open !== null;
    if (wasOpen) go(null, 0);
    return wasOpen;
  }

  return {
    node,
    start,
    stop,

    /**
     * Offers these wins, and gives what to draw in place of the game while one is open.
     * @param {(Offer | false | null | undefined)[]} wins
     * @param {Rust.Side} squares
     * @param {SetUp} [setUp]
     */
    present(wins, squares, setUp) {
      offers = wins.flatMap((offer) => (offer ? { ...offer, set_up: setUp } : []));
      const key = JSON.stringify(offers);
      if (key !== offered) [offered, open] = [key, null];
      node.hidden = offers.length === 0;
      for (const [index, control] of starts.entries()) {
        control.hidden = open !== null || index >= offers.length;
        if (!control.hidden) relabel(control, offerLabel(offers[index], squares, size));
      }
      for (const control of [back, next, close]) control.hidden = open === null;
      [back.disabled, next.disabled] = [shown <= 1, shown === open?.win.line.length];
      return open && frame(open, shown, squares, size);
    },
  };
}

/** @param {Offer} offer */
const isThreat = ({ win, moves, set_up }) => sideOfMove(moves.length, set_up) !== win.side;

/** @type {(offer: Offer, squares: Rust.Side, size: Rust.InarowSize) => string} */
const offerLabel = (offer, squares, size) =>
  isThreat(offer) ? t("playout-threat") : t("playout-win", { shape: shapeOf(offer.win.side, squares, size) });

/**
 * @param {Offer} offer
 * @param {number} shown
 * @param {Rust.Side} squares
 * @param {Rust.InarowSize} size
 */
function frame(offer, shown, squares, size) {
  const { win, moves, set_up } = offer;
  const [line, ply] = [win.line.slice(0, shown), win.line[shown - 1]];
  /** @param {number} index */
  const shapeAt = (index) => shapeOf(index % 2 === 0 ? win.side : otherSide(win.side), squares, size);
  const isWinners = shown % 2 === 1;
  // A stone that completes two lines at once has no one line to strike through.
  const isOneLine = ply.makes === "line" && ply.stones.length < 2 * (size.line - 1);
  /** @type {Position} */
  const position = {
    moves: [...moves, ...(isThreat(offer) ? [PASS] : []), ...line.map(({ cell }) => cell)],
    line: isOneLine ? [...ply.stones, ply.cell].sort((a, b) => a - b) : [],
    squares,
    set_up,
    // The mark stays for Black's reply, which it explains.
    forbidden: line.slice(-2).flatMap(({ foul }) => foul ?? []),
  };
  /** @type {Note[]} */
  const notes = [
    ...(isWinners && !isOneLine ? [...ply.stones, ply.cell].map((cell) => ({ cell, kind: "lit" })) : []),
    // The cells of tic-tac-toe are named by number, so numbering the moves too would mislead.
    ...(isTicTacToe(size) ? [] : line).map(({ cell }, index) => ({
      cell,
      kind: `order ${shapeAt(index)}`,
      label: index + 1,
    })),
  ];
  const deed = isWinners ? ply.makes : answer(win.line[shown - 2].makes, ply.makes);
  const place = { side: sideName(shapeAt(shown - 1)), cell: spokenCell(size, ply.cell) };
  const speech = [
    h(
      "div",
      "playout-heading",
      ideaChip(win.idea),
      h("span", "quiet small", t("inarow-review-at", { number: shown, moves: win.line.length })),
    ),
    isThreat(offer) && shown === 1 && t("playout-if-ignored"),
    hintStage(t(`ply-${deed}`, place)),
    ply.foul && foulSentence(ply.foul, size),
  ];
  return { position, notes, speech };
}

/**
 * What the loser's move is worth.
 * @param {Rust.InarowMakes} before What the winner has just made.
 * @param {Rust.InarowMakes} makes
 */
function answer(before, makes) {
  if (before === "forced_foul") return "barred";
  if (["fork", "open_four", "double_four"].includes(before)) return "too_late";
  if (["threat", "four", "four_three"].includes(before) || makes === "block") return "block";
  return ["threat", "four", "four_three"].includes(makes) ? "delay" : "resist";
}
