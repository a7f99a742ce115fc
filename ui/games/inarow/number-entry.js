import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { textInput } from "../../widgets/form.js";
import { extraKeys } from "../../widgets/extra-keys.js";

/**
 * Tic-tac-toe's box for a cell's number. A refused number stays in it, selected.
 * @param {(typed: string) => Promise<boolean>} place
 */
export function numberEntry(place) {
  const input = textInput({
    name: "cell",
    inputmode: "numeric",
    "aria-label": t("cell-number"),
    placeholder: "1–9",
    "data-shortcuts": true,
    "data-first": true,
  });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = input.value;
    input.value = "";
    if ((await place(typed)) || input.value !== "") return;
    input.value = typed;
    input.select();
  }
  return h(
    "form",
    { class: "inarow-entry", onsubmit },
    input,
    button(t("place"), "submit"),
    extraKeys(t("keys-place"), "1–9", "Enter"),
  );
}
