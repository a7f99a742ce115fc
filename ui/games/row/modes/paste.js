// A box for a game that was played elsewhere, which opens as a review.

import { h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { innerScreen } from "../../../widgets/bar.js";
import { button } from "../../../widgets/button.js";
import { field, form, numberField, textArea } from "../../../widgets/form.js";
import { optionChoices } from "../../options.js";
import { enterReview } from "../../review.js";

/** @import { RowRecord } from "../../../bindings.js" */

/**
 * What was pasted is kept in `details`, so that coming back from the review finds it.
 * @param {{ record?: RowRecord }} details
 */
export function pasteScreen(details) {
  details.record ??= { size: { width: 15, height: 15, line: 5, exact: false }, moves: "" };
  const back = () => navigate("modes", { game: "row" });
  return innerScreen(
    { game: "row", title: t("mode-pasterow"), back },
    h("main", "sheet scores", h("section", "card", pasteForm(details.record))),
  );
}

/** @param {RowRecord} record */
function pasteForm(record) {
  const { size } = record;
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.defaultPrevented) return;
    event.preventDefault();
    moves.form?.requestSubmit();
  }
  const oninput = () => (record.moves = moves.value);
  const attributes = { name: "moves", rows: 5, placeholder: "h8 i9 h9 …", "data-first": true };
  const moves = textArea({ ...attributes, oninput, onkeydown }, record.moves);
  const numbers = /** @type {const} */ (["width", "height", "line"]).map((name) =>
    numberField(t(`row-${name}`), name, size[name], (value) => (size[name] = value)),
  );
  const rule = optionChoices({ exact: [false, true] }, size, (change) => Object.assign(size, change));
  return form(
    [field(t("paste-game"), moves), h("div", "options", ...numbers, ...rule)],
    [button(t("review"), "submit", { look: "primary" })],
    () => enterReview({ record }),
  );
}
