// The engine's best moves, as a list and as marks on the board.

/** @import { Note } from "../board.js" */

import { fill, h, whenChanged } from "../../../lib/dom.js";
import { hasWords, sentences, t } from "../../../lib/words.js";
import { ideaChip } from "../../../play/idea.js";
import { icon } from "../../../widgets/icons.js";
import { cellName, isTicTacToe, mark, otherSide, shapeOf, sideName } from "../board.js";
import { foulSentence } from "../renju.js";

const ROWS = 5;
/** A move within this much of the best one's chance is drawn as nearly as good. */
const CLOSE = 0.1;

/** @param {Rust.InarowLine} line */
const percent = ({ chance }) => Math.round(chance * 100);

/**
 * @param {Rust.InarowSize} size
 * @param {Rust.Side} squares
 * @param {(cell: number) => unknown} place
 * @param {() => void} pointed The line to draw on the board has changed.
 */
export function linesPanel(size, squares, place, pointed) {
  /** @type {Rust.InarowLine[]} */
  let lines = [];
  /** @type {Rust.Side} */
  let mover = "first";
  /** @type {number | null} */
  let previewed = null;
  const [status, ending] = [h("div", "engine-status"), h("p", { class: "quiet", role: "status" })];
  // The same five rows throughout, so that deeper lines do not take the focus or a click away.
  const rows = Array.from({ length: ROWS }, (_, rank) => {
    const preview = (/** @type {number | null} */ row) => () => ((previewed = row), pointed());
    /** @type {HTMLElement} */
    const play = h("button", {
      onclick: () => ((previewed = null), place(lines[rank].cells[0])),
      onmousemove: () => previewed === rank || preview(rank)(),
      onmouseleave: preview(null),
      onfocus: () => play.matches(":focus-visible") && preview(rank)(),
      onblur: preview(null),
    });
    const tag = h("span");
    return { node: h("div", "engine-line", play, tag), play, tag, whenTagChanges: whenChanged() };
  });

  /**
   * @param {(typeof rows)[number]} row
   * @param {Rust.InarowLine} [line]
   */
  function showRow({ node, play, tag, whenTagChanges }, line) {
    node.hidden = !line;
    if (!line) return;
    const { cells, proof, makes } = line;
    const [idea, count] = proof?.win ?? [];
    const worth = !proof ? `${percent(line)}%` : t(`proven-${proof.value}${count ? "-in" : ""}`, { count });
    node.dataset.value = proof?.value ?? "guess";
    play.title = proof ? t("proven") : "";
    const [move, ...rest] = cells.map((cell) => cellName(size, cell));
    fill(
      play,
      h("strong", "worth", proof && icon("tick"), worth),
      h("span", "name", h("b", {}, move), ["", ...rest].join(isTicTacToe(size) ? " › " : " ")),
    );
    const made = hasWords(`makes-${makes}`) && h("span", "chip", t(`makes-${makes}`));
    whenTagChanges([idea, makes], () => fill(tag, idea ? ideaChip(idea) : made));
  }

  return {
    status,
    node: h("div", "engine-lines", ending, ...rows.map(({ node }) => node)),

    /**
     * @param {Rust.InarowBoardView} board
     * @param {Rust.InarowLines | null} found
     */
    show(board, found) {
      [lines, mover] = [found?.lines ?? [], board.to_move];
      rows.forEach((row, rank) => showRow(row, lines[rank]));
      const shape = shapeOf(board.winner ?? mover, squares, size);
      const [side, best] = [sideName(shape), lines.at(0)];
      fill(
        ending,
        sentences(
          board.foul && foulSentence(board.foul, size),
          board.is_over && board.moves.length > 0 && t("step-back-to-see"),
        ),
      );
      if (board.is_over)
        return fill(
          status,
          board.winner && mark(shape),
          h("h2", {}, t(board.winner ? "side-has-won" : "drawn-here", { side })),
        );
      fill(
        status,
        mark(shape),
        h("h2", {}, best ? t("side-chance", { side, percent: percent(best) }) : t("side-to-move", { side })),
        best && h("span", { class: "bar-track", "--length": best.chance }),
        best &&
          h("span", "quiet small", best.proof ? t("proven") : t("search-depth", { depth: found?.depth })),
      );
    },

    /**
     * @param {Note[]} known The moves that the analysis already has here.
     * @returns {Note[]}
     */
    notes(known) {
      const line = lines[previewed ?? -1];
      if (line)
        return line.cells.map((cell, ply) => ({
          cell,
          kind: `ahead ${shapeOf(ply % 2 === 0 ? mover : otherSide(mover), squares, size)}`,
          label: ply + 1,
        }));
      const candidates = lines.map((line, rank) => {
        const look =
          rank === 0 || line.proof?.value === "win"
            ? "top"
            : lines[0].chance - line.chance <= CLOSE
              ? "close"
              : "far";
        const value = line.proof?.value;
        const label = value ? t(`${isTicTacToe(size) ? "value" : "mark"}-${value}`) : percent(line);
        return { cell: line.cells[0], kind: `candidate ${value === "loss" ? "lost" : look}`, label };
      });
      return [...candidates, ...known.map((note) => ({ ...note, kind: "known" }))];
    },
  };
}
