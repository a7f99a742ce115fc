// Draws a board of numbered cells, its marks and the winning line.

import { fill, h, svg, whenChanged } from "../../lib/dom.js";
import { animate, pop, shake } from "../../lib/motion.js";
import { t } from "../../lib/words.js";

/** @typedef {"square" | "circle"} Mark */

/** @param {Mark} shape */
export const mark = (shape) => h("span", `mark ${shape}`);

export class RowBoard {
  #side;
  #cells;
  #overlay;
  #whenLineChanges = whenChanged();

  /**
   * @param {number} side
   * @param {(number: number) => void} place
   */
  constructor(side, place) {
    this.#side = side;
    this.#cells = Array.from({ length: side * side }, (_, cell) =>
      h("button", {
        class: "cell",
        // Leaves the focus in the number box.
        onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
        onclick: () => place(cell + 1),
      }),
    );
    this.#overlay = svg("svg", { class: "row-lines", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" });
    const rules = Array.from(
      { length: side - 1 },
      (_, line) => `M${line + 1} 0V${side}M0 ${line + 1}H${side}`,
    );
    const grid = svg("svg", { class: "row-grid", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" });
    grid.append(svg("path", { d: rules.join("") }));
    this.node = h("div", { class: "row-board", "--side": side }, grid, ...this.#cells, this.#overlay);
  }

  /**
   * @param {(Mark | null)[]} marks
   * @param {number | null} last The cell played last.
   * @param {number[]} line The winning cells, end to end.
   */
  show(marks, last, line) {
    for (const [index, cell] of this.#cells.entries()) {
      const shape = marks[index];
      cell.classList.toggle("last", index === last && line.length === 0);
      cell.classList.toggle("beaten", line.length > 0 && !line.includes(index));
      if (cell.dataset.mark === (shape ?? "none")) continue;
      cell.dataset.mark = shape ?? "none";
      cell.setAttribute("aria-label", t("cell-label", { number: index + 1, mark: cell.dataset.mark }));
      const piece = shape && mark(shape);
      fill(cell, h("span", "number", index + 1), piece);
      if (piece && index === last) pop(piece);
    }
    this.#whenLineChanges(line, () => this.#strike(line));
  }

  /** @param {number} number */
  refuse(number) {
    shake(this.#cells[number - 1]);
  }

  /** @param {number[]} line */
  #strike(line) {
    if (line.length === 0) return fill(this.#overlay);
    const [from, to] = [line[0], line[line.length - 1]].map(
      (cell) => `${(cell % this.#side) + 0.5} ${Math.floor(cell / this.#side) + 0.5}`,
    );
    const stroke = svg("path", { d: `M${from}L${to}` });
    stroke.style.transformOrigin = from.replace(/\S+/g, "$&px");
    fill(this.#overlay, stroke);
    animate(stroke, [{ transform: "scale(0)" }, { transform: "none" }], { duration: 250, delay: 120 });
  }
}
