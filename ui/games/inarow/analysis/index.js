// The analysis board of the games in a row.

/** @import { AnalysisBoard, AnalysisHost, AnalysisKit } from "../../../play/analysis/types.js" */

import * as client from "../../../client.js";
import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { button } from "../../../widgets/button.js";
import { dialog } from "../../../widgets/dialog.js";
import { form } from "../../../widgets/form.js";
import {
  InarowBoard,
  boardArea,
  cellName,
  isWooden,
  mark,
  ruleChoice,
  ruleOf,
  shapeOf,
  sideName,
  sideOfMove,
  sizeFields,
  sizeName,
} from "../board.js";
import { foulNotes, openingName } from "../renju.js";
import { inarowReviewer } from "../reviewer.js";
import { linesPanel } from "./lines.js";
import { boardPicture } from "./picture.js";
import { setUp } from "./set-up.js";

/** @typedef {Rust.AnalysisView<"studyrow">} View */

/** @param {Rust.InarowBoardView} board */
function stonesOf({ set_up, moves }) {
  const stones = { first: [...(set_up?.first ?? [])], second: [...(set_up?.second ?? [])] };
  moves.forEach((cell, index) => stones[sideOfMove(index, set_up)].push(cell));
  return stones;
}

/** @type {(view: View, host: AnalysisHost<"studyrow">) => AnalysisBoard<"studyrow">} */
function analysisBoard(first, host) {
  const { size, squares } = first.start;
  let view = first;
  const place = (/** @type {number} */ cell) => host.edit({ type: "play", action: { type: "place", cell } });
  const board = new InarowBoard(size, (number) => place(number - 1));
  // The arrow keys step through the moves, unless Tab has brought the focus to the board.
  board.node.querySelector("[data-first]")?.removeAttribute("data-first");
  board.node.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  const area = boardArea(board);
  const panel = linesPanel(size, squares, place, annotate);
  const rules = h("button", { class: "chip name", title: t("change-rule"), onclick: changeRule });
  const opening = h("span", "opening-name quiet small");
  const pass = button(t("pass"), () => host.edit({ type: "play", action: { type: "pass" } }), { key: "P" });

  function annotate() {
    const { board: position, next } = view;
    const known = next.flatMap((move) =>
      move.type === "place" ? [{ cell: move.cell, kind: "played" }] : [],
    );
    board.annotate(position.foul ? foulNotes(position.foul) : panel.notes(known));
  }

  function changeRule() {
    const start = structuredClone(view.start);
    return dialog(t("change-rule"), (close) => [
      h("p", "quiet", t("change-rule-text")),
      form(
        [ruleChoice(start.size)],
        [
          button(t("cancel"), close),
          button(t("change-rule-use"), "submit", { look: "primary", first: true }),
        ],
        async () => {
          close();
          await host.edit({ type: "restart", start });
        },
      ),
    ]);
  }

  return {
    area,
    status: panel.status,
    lines: panel.node,
    options: [rules, pass, opening],
    sides: [sideName(shapeOf("first", squares, size)), sideName(shapeOf("second", squares, size))],
    draw(shown, lines) {
      const position = (view = shown).board;
      board.show({ ...position, squares }, true);
      panel.show(position, lines);
      annotate();
      const rule = isWooden(size) ? t(`inarow-rule-${ruleOf(position.size)}`) : sizeName(size);
      fill(rules, rule);
      fill(opening, position.size.renju && position.opening && openingName(position.opening));
      pass.disabled = position.is_over;
    },
    label(move) {
      if (move.type === "set_up") return [t("stones-set-up")];
      const name = move.type === "pass" ? t("pass") : cellName(size, move.cell);
      return [h("small", {}, move.number), mark(shapeOf(move.side, squares, size)), name];
    },
    playFrom: ({ board }) => (board.is_over ? null : { from: board.record, squares }),
    picture: ({ board }) => boardPicture(board, squares),
    reviewer: (review, reviewHost) =>
      inarowReviewer(review, reviewHost, { board, area, forbidden: () => host.view().board.forbidden }),
  };
}

/** @type {AnalysisKit<"studyrow">} */
export const analysis = {
  mode: "studyrow",
  opens: ["sgf", "psq", "rec", "rif"],
  saves: ["sgf", "psq"],
  board: analysisBoard,
  startAt({ start, board }) {
    const { width } = board.size;
    const points = (/** @type {number[]} */ cells) =>
      cells.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
    const { first, second } = stonesOf(board);
    const about = { title: "", black: "", white: "", event: "", date: "", result: "" };
    return {
      ...structuredClone(start),
      first: points(first),
      second: points(second),
      to_move: board.to_move,
      about,
    };
  },
  async emptyStart(start) {
    const { exact, renju } = (await client.home()).modes.fiverow.settings;
    return exact || renju ? { ...start, size: { ...start.size, exact, renju } } : null;
  },
  setUp,
  pasteFields: (start) => sizeFields(start.size),
};
