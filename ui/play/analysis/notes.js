// What the player adds to an analysis: its name, a comment on the position, and the order of its variations.

/** @import { OpenAnalysis } from "./document.js" */

import * as client from "../../client.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { iconButton } from "../../widgets/button.js";
import { textArea, textInput } from "../../widgets/form.js";

/** Rust's limits, so that typing stops there. */
const MOST_CHARACTERS = { name: 100, comment: 10_000 };

/**
 * @param {OpenAnalysis} analysis
 * @param {() => void} stay Stops anything that would move on from the position while it is written about.
 */
export function notes(analysis, stay) {
  let place = -1;
  /** @param {KeyboardEvent} event */
  function leave(event) {
    const isDone = event.key === "Escape" || (event.key === "Enter" && event.target === name);
    if (!isDone || event.defaultPrevented || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    event.target.blur();
  }
  const name = textInput({
    name: "analysis-name",
    maxlength: MOST_CHARACTERS.name,
    placeholder: t("analysis-name"),
    "aria-label": t("analysis-name"),
    oninput: () => analysis.write("name", name.value, client.nameAnalysis),
    onkeydown: leave,
  });
  const comment = textArea({
    name: "comment",
    rows: 2,
    maxlength: MOST_CHARACTERS.comment,
    placeholder: t("comment-here"),
    "aria-label": t("comment-here"),
    onfocus: stay,
    oninput: () => writeComment(place),
    onkeydown: leave,
  });
  const promote = iconButton("promote", t("promote"), () => analysis.edit({ type: "promote" }), "M");
  const remove = iconButton("bin", t("delete-move"), () => analysis.edit({ type: "delete" }), "Delete");
  const undo = iconButton("undo", t("undo-delete"), () => analysis.edit({ type: "undo_delete" }), "U");
  /** @param {number} place */
  const writeComment = (place) =>
    analysis.write(`comment ${place}`, comment.value, (text) =>
      client.editAnalysis({ type: "comment", place, text }),
    );
  return {
    name,
    comment,
    tools: h("div", "pad tree-tools", promote, remove, undo),
    /** @param {Rust.AnalysisView<any>} view */
    show(view) {
      // What is being typed is ahead of the view.
      if (document.activeElement !== name && !analysis.isBusy) name.value = view.name;
      if (view.place !== place || (document.activeElement !== comment && !analysis.isBusy))
        comment.value = view.comment;
      place = view.place;
      if (analysis.isBusy) return;
      [promote.disabled, remove.disabled] = [!view.is_in_variation, view.place === 0];
      undo.disabled = !view.can_undo_delete;
    },
    enableTools: () => (promote.disabled = remove.disabled = undo.disabled = false),
  };
}
