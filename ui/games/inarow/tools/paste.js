// A box for a game that was played elsewhere, which opens as a review.

import { h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { enterReview } from "../../../play/review.js";
import { innerScreen } from "../../../widgets/bar.js";
import { button } from "../../../widgets/button.js";
import { field, form, textArea } from "../../../widgets/form.js";
import { sizeFields } from "../board.js";

/**
 * What was pasted is kept in `details`, so that coming back from the review finds it.
 * @param {{ record?: Rust.InarowRecord }} details
 */
export function pasteScreen(details) {
  details.record ??= { size: { width: 15, height: 15, line: 5, exact: false }, moves: "" };
  const back = () => navigate("modes", { game: "inarow" });
  return innerScreen(
    { game: "inarow", title: t("mode-pasterow"), back },
    h("main", "sheet scores", h("section", "card", pasteForm(details.record))),
  );
}

/** @param {Rust.InarowRecord} record */
function pasteForm(record) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.defaultPrevented) return;
    event.preventDefault();
    moves.form?.requestSubmit();
  }
  const oninput = () => (record.moves = moves.value);
  const attributes = { name: "moves", rows: 5, placeholder: "h8 i9 h9 …", "data-first": true };
  const moves = textArea({ ...attributes, oninput, onkeydown }, record.moves);
  return form(
    [field(t("paste-game"), moves), h("div", "options", ...sizeFields(record.size))],
    [button(t("review"), "submit", { look: "primary" })],
    () => enterReview({ mode: "studyrow", settings: { from: record, squares: "first" } }),
  );
}
