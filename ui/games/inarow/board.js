// Draws a board of any size: its stones, its winning line, and what the coach points at.

import { announce, fill, h, svg, whenChanged } from "../../lib/dom.js";
import { animate, pop, shake } from "../../lib/motion.js";
import { dotted, t } from "../../lib/words.js";
import { labelledChoice } from "../../widgets/choice.js";
import { numberFields } from "../../widgets/form.js";
import { icon } from "../../widgets/icons.js";
import { extraKeys } from "../../widgets/extra-keys.js";
import { coordinates, gridLines, letter, starPoints } from "./grid.js";

/**
 * @typedef {"square" | "circle" | "black" | "white"} Mark
 * @typedef {Rust.InarowSetUp | null} SetUp The stones that stood before the moves, if any did.
 * @typedef {object} Position
 * @property {number[]} moves
 * @property {number[]} line
 * @property {Rust.Side} squares
 * @property {SetUp} [set_up]
 * @property {Rust.InarowFoul[]} [forbidden]
 * @property {Rust.InarowFoul | null} [foul] The forbidden point that was played, and lost the game.
 * @typedef {{ cell: number, kind: string, label?: string | number }} Note `kind` is a class in board.css.
 */

/** From this many cells a side, squares and circles too sit where the lines cross. */
const SIDE_WITH_CROSSINGS = 9;
const SIDES = /** @type {const} */ (["first", "second"]);

/**
 * Five in a row and its like have stones on wood. The others are small boards, as in Rust's `Shape::is_small`.
 * @param {Rust.InarowSize} size
 */
export const isWooden = ({ width, height, line, renju }) => renju || (line >= 5 && width * height > 30);

/** @param {Mark} shape */
export const mark = (shape) => h("span", `mark ${shape}`);

/**
 * Black always moves first. On a small board, either side may be the squares.
 * @type {(side: Rust.Side, squares: Rust.Side, size?: Rust.InarowSize) => Mark}
 */
export function shapeOf(side, squares, size) {
  if (size && isWooden(size)) return side === "first" ? "black" : "white";
  return side === squares ? "square" : "circle";
}

/** @type {(movesBefore: number, setUp?: SetUp) => Rust.Side} */
export function sideOfMove(movesBefore, setUp) {
  const starter = setUp?.to_move ?? "first";
  return movesBefore % 2 === 0 ? starter : otherSide(starter);
}

/** @type {(movesBefore: number, squares: Rust.Side, size?: Rust.InarowSize, setUp?: SetUp) => Mark} */
export const shapeOfMove = (movesBefore, squares, size, setUp) =>
  shapeOf(sideOfMove(movesBefore, setUp), squares, size);

/** @param {Mark} shape */
export const sideName = (shape) => t("inarow-side", { shape });

/** @type {(side: Rust.Side) => Rust.Side} */
export const otherSide = (side) => (side === "first" ? "second" : "first");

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

/**
 * For the start of a sentence, where a bare number would read as a count.
 * @type {typeof cellName}
 */
export const spokenCell = (size, cell) =>
  isTicTacToe(size) ? t("cell-called", { number: cell + 1 }) : cellName(size, cell);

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
    const isWood = isWooden(size);
    const hasCrossings = isWood || Math.max(width, height) >= SIDE_WITH_CROSSINGS;
    this.#overlay = svg("svg", { class: "inarow-lines", ...frame });
    this.node = h(
      "div",
      {
        class: `inarow-board ${isNumbered ? "numbered" : "lettered"} ${hasCrossings ? "crossings" : ""} ${isWood ? "wood" : ""}`,
        "--width": width,
        "--height": height,
      },
      svg(
        "svg",
        { class: "inarow-grid", ...frame },
        gridLines(size, hasCrossings),
        ...(isWood ? starPoints(size) : []),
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
  show({ moves, line, squares, set_up, forbidden = [], foul }, withMoveNumbers = false) {
    this.node.classList.toggle("with-move-numbers", withMoveNumbers);
    const fouls = new Map([...forbidden, ...(foul ? [foul] : [])].map(({ cell, kind }) => [cell, kind]));
    for (const [index, cell] of this.#cells.entries()) {
      const number = moves.indexOf(index) + 1;
      const isLast = number > 0 && number === moves.length;
      cell.classList.toggle("last", isLast && line.length === 0);
      cell.classList.toggle("beaten", line.length > 0 && !line.includes(index));
      const side =
        number > 0 ? sideOfMove(number - 1, set_up) : SIDES.find((side) => set_up?.[side].includes(index));
      const shape = side && shapeOf(side, squares, this.#size);
      const kind = fouls.get(index);
      const isNumbered = withMoveNumbers && number > 0;
      const state = {
        mark: shape ?? "none",
        move: `${number}`,
        foul: kind ?? "none",
        numbered: `${isNumbered}`,
      };
      if (Object.entries(state).every(([name, value]) => cell.dataset[name] === value)) continue;
      const isNew = cell.dataset.move !== state.move || cell.dataset.mark !== state.mark;
      Object.assign(cell.dataset, state);
      const label = dotted(
        t("cell-label", { number: cellName(this.#size, index), mark: state.mark }),
        isNumbered && t("move-number", { number }),
      );
      cell.setAttribute("aria-label", kind ? t("cell-forbidden", { label, kind }) : label);
      const piece = shape && mark(shape);
      if (number > 0 && !kind) piece?.append(h("span", "move-number", number));
      const cross = kind && icon("cross", "forbidden");
      fill(cell, isTicTacToe(this.#size) && h("span", "number", index + 1), piece, cross);
      if (!piece || !isLast || !isNew) continue;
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
    this.node.classList.toggle(
      "with-order",
      notes.some(({ kind }) => kind.startsWith("order")),
    );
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
 * A board that fills the stage.
 * @param {InarowBoard} board
 */
export function boardArea(board, { isPlayed = true } = {}) {
  const keys = isPlayed && extraKeys(t("keys-walk"), "← ↑ → ↓", "Enter");
  return h("div", "board-area square inarow-square", board.node, keys);
}

/** @param {Rust.InarowSize} size */
export const sizeName = ({ width, height, line }) => t("inarow-size", { width, height, line });

/** @typedef {{ exact: boolean, renju?: boolean }} Ruled A board's size, or a game's settings. */

/** @param {Ruled} ruled */
export const ruleOf = ({ exact, renju }) => (renju ? "renju" : exact ? "exact" : "free");

/**
 * @param {Ruled} ruled It is changed in place.
 * @param {() => void} [changed]
 */
export function ruleChoice(ruled, changed) {
  const nameOf = (/** @type {string} */ rule) => t(`inarow-rule-${rule}`);
  return labelledChoice(t("inarow-rule"), ["free", "exact", "renju"], nameOf, ruleOf(ruled), (rule) => {
    Object.assign(ruled, { exact: rule === "exact", renju: rule === "renju" });
    changed?.();
  });
}

/**
 * The fields that choose a board's size and rule.
 * @param {Rust.InarowSize} size It is changed in place.
 */
export const sizeFields = (size) => [
  ...numberFields("inarow", ["width", "height", "line"], size),
  ruleChoice(size),
];
