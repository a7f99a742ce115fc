// Sets up any board, such as one from another app, to ask the coach about.

import * as api from "../../../api.js";
import { fill, focusFirst, h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { button } from "../../../widgets/button.js";
import { form, textInput } from "../../../widgets/form.js";
import { playFrom } from "../../consent.js";
import { gameFrame } from "../../frame.js";
import { optionChoices } from "../../options.js";
import { tileLook } from "../board.js";
import { CHANCES_OF_A_FOUR, SIDES } from "../rules.js";

const SEPARATORS = /[\s,，/]+/;
const PALETTE = [0, ...Array.from({ length: 17 }, (_, rank) => 2 ** (rank + 1))];

/**
 * What was last typed for each size, so that leaving or changing the size loses nothing.
 * @type {Map<number, string[]>}
 */
const drafts = new Map();

export async function editorScreen() {
  const { settings, played_at } = (await api.home()).kinds.study2048;
  const rules = { side: Math.sqrt(settings.cells.length), four_in: settings.four_in };
  const grid = h("div", "tile-board editor-board");
  /** @type {HTMLInputElement[]} */
  let cells = [];
  let current = 0;
  const [options, overflow] = [h("div", "stack"), h("p", { class: "warning", role: "alert" })];

  /** @param {string[]} texts */
  function lay(texts) {
    cells = Array.from({ length: rules.side ** 2 }, (_, cell) =>
      textInput({
        class: "swatch",
        name: `cell${cell}`,
        inputmode: "numeric",
        "aria-label": t("editor-cell", {
          row: Math.floor(cell / rules.side) + 1,
          column: (cell % rules.side) + 1,
        }),
        "data-first": true,
        onfocus: () => cells[(current = cell)].select(),
        oninput: () => write(cell, cells[cell].value),
        onkeydown: (/** @type {KeyboardEvent} */ event) => walk(cell, event),
      }),
    );
    grid.style.setProperty("--side", `${rules.side}`);
    fill(grid, ...cells);
    texts.forEach((text, cell) => paint(cell, text === "0" ? "" : text));
    current = 0;
  }

  /**
   * A space, a comma or a slash after a number moves on a cell, so a board can be typed or pasted in one go.
   * @param {number} first
   * @param {string} text
   */
  function write(first, text) {
    if (!SEPARATORS.test(text)) return paint(first, text);
    const words = text.split(SEPARATORS).filter(Boolean);
    const side = Math.sqrt(words.length);
    if (first === 0 && side !== rules.side && SIDES.includes(side)) resize(side);
    const fits = first + words.length <= cells.length;
    overflow.textContent = fits ? "" : t("too-many-numbers");
    if (!fits || words.length === 0) return paint(first, "");
    words.forEach((word, step) => paint(first + step, word === "0" ? "" : word));
    cells[Math.min(first + words.length, cells.length - 1)].focus();
  }

  /** @param {number} side */
  function resize(side) {
    rules.side = side;
    lay([]);
    showOptions();
  }

  /**
   * @param {number} cell
   * @param {string} text
   */
  function paint(cell, text) {
    const look = tileLook(Number(text));
    if (cells[cell].value !== text) cells[cell].value = text;
    drafts.set(
      rules.side,
      cells.map(({ value }) => value),
    );
    panel.dispatchEvent(new Event("input"));
    cells[cell].dataset.rank = `${look["data-rank"]}`;
    cells[cell].style.setProperty("--digits", `${text.length || 1}`);
  }

  /**
   * @param {number} cell
   * @param {KeyboardEvent} event
   */
  function walk(cell, event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -rules.side, ArrowDown: rules.side }[event.key];
    if (event.key === "Enter" && !event.defaultPrevented) panel.requestSubmit();
    if (!step) return;
    event.preventDefault();
    cells[cell + step]?.focus();
  }

  /** @param {number} value */
  function swatch(value) {
    const onclick = () => {
      paint(current, value ? `${value}` : "");
      cells[(current + 1) % cells.length].focus();
    };
    return h(
      "button",
      {
        class: "swatch",
        type: "button",
        ...tileLook(value),
        "aria-label": !value && t("empty-cell"),
        onclick,
      },
      value || "",
    );
  }

  function showOptions() {
    const choices = optionChoices({ side: SIDES, four_in: CHANCES_OF_A_FOUR }, rules, (change) => {
      Object.assign(rules, change);
      if ("side" in change) lay(drafts.get(rules.side) ?? []);
    });
    fill(options, ...choices);
  }

  function clear() {
    lay(cells.map(() => ""));
    focusFirst(grid);
  }
  const panel = form(
    [
      h("p", "quiet", t("editor-tip")),
      h("div", "palette", ...PALETTE.map(swatch)),
      options,
      overflow,
      h("span", "gap"),
    ],
    [button(t("clear"), clear), button(t("ask-the-coach"), "submit", { look: "primary" })],
    () =>
      playFrom(
        "study2048",
        { four_in: rules.four_in, cells: cells.map((cell) => cell.value), score: 0 },
        { opening: "hint" },
      ),
  );
  panel.classList.add("card", "editor-panel");
  showOptions();
  lay(drafts.get(rules.side) ?? (played_at ? settings.cells : []));
  const back = () => navigate("modes", { game: "tiles" });
  return gameFrame(
    { game: "tiles", title: t("mode-editor2048"), back },
    [h("div", "board-area square", grid)],
    [panel],
  );
}
