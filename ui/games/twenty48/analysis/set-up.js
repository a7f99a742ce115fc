// Sets up any board, such as one from another app, to analyse.

/** @import { AnalysisKit } from "../../../play/analysis/types.js" */

import * as client from "../../../client.js";
import { optionsOf } from "../../../lib/catalogue.js";
import { fill, focusFirst, h } from "../../../lib/dom.js";
import { asAppError, explain } from "../../../lib/errors.js";
import { t } from "../../../lib/words.js";
import { button } from "../../../widgets/button.js";
import { optionChoices } from "../../../widgets/choice.js";
import { dialog } from "../../../widgets/dialog.js";
import { form, textArea, textInput } from "../../../widgets/form.js";
import { tileLook } from "../board.js";

/** One tile, or none, and then a key that moves on a cell. */
const TILE_AND_STEP = /^([^\s,，;；/／]*)([\s,，;；/／]?)$/;
const PALETTE = [0, ...Array.from({ length: 17 }, (_, rank) => 2 ** (rank + 1))];

/** @type {AnalysisKit<"study2048">["setUp"]} */
export function setUp(start, finish) {
  const rules = { side: Math.sqrt(start.cells.length), four_in: start.four_in };
  /** What was last typed for each size, so that changing the size loses nothing. */
  const drafts = new Map([[rules.side, start.cells]]);
  const grid = h("div", "tile-board editor-board");
  /** @type {HTMLInputElement[]} */
  let cells = [];
  let current = 0;
  /** Typing has moved on from the last cell. */
  let isFull = false;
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
        onfocus: () => ((isFull = false), cells[(current = cell)].select()),
        onclick: () => (isFull = false),
        oninput: () => write(cell, cells[cell].value),
        onpaste: (/** @type {ClipboardEvent} */ event) => paste(event),
        onkeydown: (/** @type {KeyboardEvent} */ event) => walk(cell, event),
      }),
    );
    grid.style.setProperty("--side", `${rules.side}`);
    fill(grid, ...cells);
    cells.forEach((_, cell) => paint(cell, (texts[cell] ?? "").replace(/^0$/, "")));
    current = 0;
  }

  /**
   * A space or a comma moves on a cell, as Tab does. Anything longer is a board, which Rust reads.
   * @param {number} cell
   * @param {string} text
   */
  function write(cell, text) {
    const [, tile, step] = text.match(TILE_AND_STEP) ?? [];
    const isLast = cell === cells.length - 1;
    overflow.textContent = isFull ? t("too-many-numbers") : "";
    if (isFull || tile === undefined) paint(cell, drafts.get(rules.side)?.[cell] ?? "");
    else paint(cell, tile === "0" && step ? "" : tile);
    if (tile === undefined) return read(text);
    // A second space is not an empty cell, but a second comma is.
    if (!step || (tile === "" && step.trim() === "")) return;
    if (isLast) isFull = true;
    else cells[cell + 1].focus();
  }

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (/^\s*\d+\s*$/.test(text)) return;
    event.preventDefault();
    read(text);
  }

  /** @param {string} text */
  function read(text) {
    return client.askTool("editor2048", text).then(take, (thrown) => {
      overflow.textContent = explain(asAppError(thrown));
      overflow.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {number[]} tiles */
  function take(tiles) {
    [rules.side, overflow.textContent] = [Math.sqrt(tiles.length), ""];
    lay(tiles.map(String));
    showOptions();
    cells.at(-1)?.focus();
  }

  async function askForText() {
    const text = textArea({ name: "board", rows: 5, "aria-label": t("editor-text"), "data-first": true });
    const tiles = await dialog(t("editor-text"), (close) => [
      h("p", {}, t("editor-text-tip")),
      form(
        [text],
        [button(t("cancel"), close), button(t("editor-text-use"), "submit", { look: "primary" })],
        async () => close(await client.askTool("editor2048", text.value)),
      ),
    ]);
    if (tiles) take(tiles);
  }

  /**
   * @param {number} cell
   * @param {string} text
   */
  function paint(cell, text) {
    const look = tileLook(Number(text));
    if (cells[cell].value !== text) cells[cell].value = text;
    start.cells = cells.map(({ value }) => value);
    drafts.set(rules.side, start.cells);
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
    if (event.key === "Backspace") isFull = false;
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
    const choices = optionChoices(optionsOf("2048"), rules, (change) => {
      Object.assign(rules, change);
      start.four_in = rules.four_in;
      if ("side" in change) lay(drafts.get(rules.side) ?? []);
    });
    fill(options, ...choices);
  }

  function clear() {
    lay(cells.map(() => ""));
    focusFirst(grid);
  }
  const palette = h("div", "palette", ...PALETTE.map(swatch));
  const fields = [
    h("p", "quiet", t("editor-tip")),
    palette,
    button(t("editor-text"), askForText),
    options,
    overflow,
  ];
  const panel = finish(fields, clear);
  start.score = 0;
  showOptions();
  lay(start.cells);
  return { area: h("div", "board-area square", grid), panel };
}
