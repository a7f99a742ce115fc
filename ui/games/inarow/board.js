// Draws a board of any size: its stones, its winning line, and what the coach points at.

import { announce, fill, h, svg, whenChanged } from "../../lib/dom.js";
import { animate, pop, shake } from "../../lib/motion.js";
import { t } from "../../lib/words.js";
import { optionChoices } from "../../widgets/choice.js";
import { numberFields } from "../../widgets/form.js";
import { extraKeys } from "../../widgets/shortcuts.js";

/**
 * @typedef {"square" | "circle"} Mark
 * @typedef {{ moves: number[], line: number[], squares: Rust.Side }} Position
 * @typedef {{ cell: number, kind: string, label?: string | number }} Note `kind` is a class in inarow.css.
 */

/** From this many cells a side, stones sit where the lines cross, as in five in a row. */
const SIDE_WITH_CROSSINGS = 9;

/** @param {Mark} shape */
export const mark = (shape) => h("span", `mark ${shape}`);

/** @type {(side: Rust.Side, squares: Rust.Side) => Mark} */
export const shapeOf = (side, squares) => (side === squares ? "square" : "circle");

/** @type {(movesBefore: number, squares: Rust.Side) => Mark} */
export const shapeOfMove = (movesBefore, squares) =>
  shapeOf(movesBefore % 2 === 0 ? "first" : "second", squares);

/** @param {Rust.InarowSize} size */
export const isTicTacToe = ({ width, height }) => width === 3 && height === 3;

/**
 * Tic-tac-toe numbers its cells. Other boards name them as a move list does, but in capitals: "l1" reads as 11.
 * @param {Rust.InarowSize} size
 * @param {number} cell
 */
export function cellName(size, cell) {
  return isTicTacToe(size)
    ? `${cell + 1}`
    : `${letter(cell % size.width)}${size.height - Math.floor(cell / size.width)}`;
}

/** @param {number} column */
const letter = (column) => String.fromCharCode("A".charCodeAt(0) + column);

export class InarowBoard {
  #size;
  #cells;
  #overlay;
  #notes = h("div", { class: "inarow-notes", "aria-hidden": "true" });
  #whenLineChanges = whenChanged();

  /**
   * @param {Rust.InarowSize} size
   * @param {(number: number) => void} [place] Left out, the board is only to look at.
   */
  constructor(size, place) {
    const { width, height } = (this.#size = size);
    const isNumbered = isTicTacToe(size);
    const centre = Math.floor(height / 2) * width + Math.floor(width / 2);
    this.#cells = Array.from({ length: width * height }, (_, cell) =>
      h("button", {
        class: "cell",
        disabled: !place,
        tabindex: isNumbered || cell === centre ? 0 : -1,
        "data-first": !isNumbered && cell === centre,
        // Leaves the focus in tic-tac-toe's number box.
        onmousedown: (/** @type {MouseEvent} */ event) => isNumbered && event.preventDefault(),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#walk(cell, event),
        onfocus: () => isNumbered || this.#keepPlace(cell),
        onclick: () => place?.(cell + 1),
      }),
    );
    const frame = { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
    const hasCrossings = Math.max(width, height) >= SIDE_WITH_CROSSINGS;
    this.#overlay = svg("svg", { class: "inarow-lines", ...frame });
    this.node = h(
      "div",
      {
        class: `inarow-board ${isNumbered ? "numbered" : "lettered"} ${hasCrossings ? "crossings" : ""}`,
        "--width": width,
        "--height": height,
      },
      svg(
        "svg",
        { class: "inarow-grid", ...frame },
        svg("path", { d: gridPath(size, hasCrossings) }),
        ...(isNumbered ? [] : coordinates(size)),
      ),
      ...this.#cells,
      this.#overlay,
      this.#notes,
    );
  }

  /**
   * @param {Position} position
   * @param {boolean} [withMoveNumbers]
   */
  show({ moves, line, squares }, withMoveNumbers = false) {
    this.node.classList.toggle("with-move-numbers", withMoveNumbers);
    for (const [index, cell] of this.#cells.entries()) {
      const number = moves.indexOf(index) + 1;
      const isLast = number > 0 && number === moves.length;
      cell.classList.toggle("last", isLast && line.length === 0);
      cell.classList.toggle("beaten", line.length > 0 && !line.includes(index));
      const shape = number === 0 ? null : shapeOfMove(number - 1, squares);
      if (cell.dataset.mark === (shape ?? "none") && cell.dataset.move === `${number}`) continue;
      Object.assign(cell.dataset, { mark: shape ?? "none", move: number });
      cell.setAttribute(
        "aria-label",
        t("cell-label", { number: cellName(this.#size, index), mark: cell.dataset.mark }),
      );
      const piece = shape && mark(shape);
      piece?.append(h("span", "move-number", number));
      fill(cell, isTicTacToe(this.#size) && h("span", "number", index + 1), piece);
      if (!piece || !isLast) continue;
      pop(piece);
      if (this.node.isConnected) announce(cell.ariaLabel ?? "");
    }
    this.#whenLineChanges(line, () => this.#strike(line));
  }

  /** @param {Note[]} notes */
  annotate(notes) {
    const { width } = this.#size;
    const drawn = notes.map(({ cell, kind, label }) =>
      h(
        "span",
        { class: `note ${kind}`, "data-cell": cell, "--x": cell % width, "--y": Math.floor(cell / width) },
        h("span", {}, label),
      ),
    );
    fill(this.#notes, ...drawn);
  }

  /** @param {number} number */
  refuse(number) {
    shake(this.#cells[number - 1]);
  }

  /**
   * The whole board is one stop for Tab, at the cell that had the focus last.
   * @param {number} focused
   */
  #keepPlace(focused) {
    for (const [index, cell] of this.#cells.entries()) {
      cell.tabIndex = index === focused ? 0 : -1;
      cell.toggleAttribute("data-first", index === focused);
    }
  }

  /**
   * @param {number} cell
   * @param {KeyboardEvent} event
   */
  #walk(cell, event) {
    const { width } = this.#size;
    const x = cell % width;
    const step = {
      ArrowLeft: x > 0 ? -1 : 0,
      ArrowRight: x < width - 1 ? 1 : 0,
      ArrowUp: -width,
      ArrowDown: width,
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.#cells[cell + step]?.focus();
    this.node.classList.add("walked");
  }

  /** @param {number[]} line */
  #strike(line) {
    if (line.length === 0) return fill(this.#overlay);
    const { width } = this.#size;
    const [from, to] = [line[0], line[line.length - 1]].map(
      (cell) => `${(cell % width) + 0.5} ${Math.floor(cell / width) + 0.5}`,
    );
    const stroke = svg("path", { d: `M${from}L${to}` });
    stroke.style.transformOrigin = from.replace(/\S+/g, "$&px");
    fill(this.#overlay, stroke);
    animate(stroke, [{ transform: "scale(0)" }, { transform: "none" }], { duration: 250, delay: 120 });
  }
}

/**
 * @param {Rust.InarowSize} size
 * @param {boolean} hasCrossings
 */
function gridPath({ width, height }, hasCrossings) {
  const inset = hasCrossings ? 0.5 : 0;
  /** @param {number} cells */
  const lines = (cells) =>
    Array.from({ length: hasCrossings ? cells : cells - 1 }, (_, line) => line + 1 - inset);
  const down = lines(width).map((x) => `M${x} ${inset}V${height - inset}`);
  const across = lines(height).map((y) => `M${inset} ${y}H${width - inset}`);
  return [...down, ...across].join("");
}

/** @param {Rust.InarowSize} size */
function coordinates({ width, height }) {
  const fontSize = Math.max(width, height) / 42;
  /** @type {(x: number, y: number, text: string | number) => Node} */
  const label = (x, y, text) => svg("text", { x, y, "font-size": fontSize }, text);
  return [
    ...Array.from({ length: width }, (_, x) => label(x + 0.5, height + fontSize * 0.8, letter(x))),
    ...Array.from({ length: height }, (_, y) => label(-fontSize * 0.8, y + 0.5, height - y)),
  ];
}

/**
 * A board that fills the stage.
 * @param {InarowBoard} board
 */
export function boardArea(board, { isPlayed = true } = {}) {
  const keys = isPlayed && extraKeys(t("keys-walk"), "← ↑ → ↓", "Enter");
  return h("div", "board-area square inarow-square", board.node, keys);
}

/** @param {Rust.InarowSize} size */
export const sizeName = ({ width, height, line }) => t("inarow-size", { width, height, line });

/** @param {Rust.InarowSize} size It is changed in place. */
export const sizeFields = (size) => [
  ...numberFields("inarow", ["width", "height", "line"], size),
  ...optionChoices({ exact: [false, true] }, size),
];
