// A box for a game that was played elsewhere, which opens as a review.

import { h } from "../../../lib/dom.js";
import { asAppError } from "../../../lib/errors.js";
import { navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { innerScreen } from "../../../widgets/bar.js";
import { button } from "../../../widgets/button.js";
import { Refusal, field, form, numberField, textInput } from "../../../widgets/form.js";
import { optionChoices } from "../../options.js";
import { enterReview } from "../../review.js";

export function pasteScreen() {
  const back = () => navigate("modes", { game: "row" });
  return innerScreen(
    { game: "row", title: t("mode-pasterow"), back },
    h("main", "sheet scores", h("section", "card", pasteForm())),
  );
}

function pasteForm() {
  const size = { width: 15, height: 15, line: 5, exact: false };
  // A text box would join pasted lines with nothing between them.
  const onpaste = (/** @type {ClipboardEvent} */ event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text").replace(/\s+/g, " ") ?? "";
    moves.setRangeText(text, moves.selectionStart ?? 0, moves.selectionEnd ?? 0, "end");
  };
  const moves = textInput({ name: "moves", placeholder: "h8 i9 h9 …", "data-first": true, onpaste });
  const numbers = /** @type {const} */ (["width", "height", "line"]).map((name) =>
    numberField(t(`row-${name}`), name, size[name], (value) => (size[name] = value)),
  );
  const rule = optionChoices({ exact: [false, true] }, size, (change) => Object.assign(size, change));
  return form(
    [field(t("paste-game"), moves), h("div", "options", ...numbers, ...rule)],
    [button(t("review"), "submit", { look: "primary" })],
    () =>
      enterReview({ record: { size, moves: moves.value } }).catch((thrown) => {
        const error = asAppError(thrown);
        throw error.code === "bad_move_list"
          ? new Refusal(t(`bad-move-${error.bad.cause}`, error.bad))
          : error;
      }),
  );
}
