// The player's games in a row, and a box for a game played elsewhere. Each opens as a review.

/** @import { PastGame } from "../../../bindings.js" */

import { h } from "../../../lib/dom.js";
import { asAppError } from "../../../lib/errors.js";
import { navigate } from "../../../lib/navigation.js";
import { formatDate, t } from "../../../lib/words.js";
import { innerScreen } from "../../../widgets/bar.js";
import { button } from "../../../widgets/button.js";
import { attempt } from "../../../widgets/dialog.js";
import { Refusal, field, form, numberField, textInput } from "../../../widgets/form.js";
import { optionChoices } from "../../options.js";
import { pastGamesList } from "../../past-games.js";
import { mark } from "../board.js";
import { sizeName } from "../setup.js";
import { openRowReview } from "./review.js";

export async function rowGamesScreen() {
  const list = await pastGamesList(["row", "fiverow", "boardrow", "studyrow"], row);
  const back = () => navigate("modes", { game: "row" });
  return innerScreen(
    { game: "row", title: t("mode-gamesrow"), back },
    h("main", "sheet scores", h("section", "card", pasteForm()), list),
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
  const moves = textInput({ name: "moves", placeholder: "h8 i9 h9 …", onpaste });
  const numbers = /** @type {const} */ (["width", "height", "line"]).map((name) =>
    numberField(t(`row-${name}`), name, size[name], (value) => (size[name] = value)),
  );
  const rule = optionChoices({ exact: [false, true] }, size, (change) => Object.assign(size, change));
  return form(
    [field(t("paste-game"), moves), h("div", "options", ...numbers, ...rule)],
    [button(t("review"), "submit", { look: "primary" })],
    () =>
      openRowReview({ size, moves: moves.value }, "first").catch((thrown) => {
        const error = asAppError(thrown);
        throw error.code === "bad_move_list"
          ? new Refusal(t(`bad-move-${error.bad.cause}`, error.bad))
          : error;
      }),
  );
}

/** @param {PastGame} game */
function row({ is_live, played_at, summary: { record, moves, squares, is_over, winner } }) {
  const ending = winner === null ? "draw" : winner === squares ? "win" : "loss";
  const result = is_over ? ending : is_live ? "live" : "left";
  return h(
    "button",
    { class: "card past-game past-row", onclick: () => attempt(() => openRowReview(record, squares)) },
    result === "win" || result === "loss" ? mark(result === "win" ? "square" : "circle") : h("span"),
    h("strong", {}, t("row-result", { result })),
    h("span", "quiet", `${sizeName(record.size)} · ${t("row-moves", { moves })}`),
    h("span", "quiet", formatDate(played_at)),
  );
}
