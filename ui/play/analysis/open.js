// The ways to bring a game from another program: a file that is chosen or dropped, or pasted text.

/** @import { AnalysisKit } from "./types.js" */

import * as client from "../../client.js";
import { h, isDialogOpen } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { dialog, withFile } from "../../widgets/dialog.js";
import { field, form, textArea } from "../../widgets/form.js";
import { openAnalysis } from "../review.js";
import { chooseRecord } from "./records.js";

/**
 * Opens the one game that Rust has read, or lets the player choose among them.
 * @param {number | null | undefined} count
 */
async function openRead(count) {
  if (!count) return;
  const keep = (/** @type {number} */ index) => withFile(t("open-title"), () => client.keepRecord(index));
  const id = await (count === 1 ? keep(0) : chooseRecord(keep));
  await client.dropRecords();
  if (typeof id === "number") await openAnalysis(id);
}

/**
 * @param {AnalysisKit<any>} kit
 * @param {Rust.AnalysisStart<any>} current Its rules are assumed for text that states none.
 */
export async function offerToOpen({ mode, pasteFields }, current) {
  const like = structuredClone(current);
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.defaultPrevented) return;
    event.preventDefault();
    text.form?.requestSubmit();
  }
  const text = textArea({ name: "record", rows: 4, "data-first": true, onkeydown });
  /** @type {number | "file" | undefined} */
  const answer = await dialog(t("open-title"), (close) => [
    h("p", "quiet takes-files", t(`open-tip-${mode}`)),
    button(t("choose-file"), () => close("file")),
    form(
      [field(t(`paste-${mode}`), text), h("div", "options", ...pasteFields(like))],
      [button(t("cancel"), close), button(t("open-record"), "submit", { look: "primary" })],
      async () => close(await client.pasteRecords(mode, text.value, like)),
    ),
  ]);
  const chooseFile = () => withFile(t("open-title"), (title) => client.chooseRecords(mode, { title }));
  await openRead(answer === "file" ? await chooseFile() : answer);
}

/**
 * Text that is pasted on to the board opens as a record.
 * @param {AnalysisKit<any>} kit
 * @param {() => Rust.AnalysisStart<any>} current
 * @param {AbortSignal} signal
 */
export function listenForPaste({ mode }, current, signal) {
  /** @param {ClipboardEvent} event */
  async function onPaste({ clipboardData }) {
    const text = clipboardData?.getData("text");
    if (!text || isDialogOpen() || document.activeElement?.matches("input, textarea")) return;
    await openRead(await withFile(t("open-title"), () => client.pasteRecords(mode, text, current())));
  }
  document.addEventListener("paste", onPaste, { signal });
}

/** @param {AnalysisKit<any>} kit */
export async function openDropped({ mode }) {
  const asking = document.querySelector("dialog[open]:has(.takes-files)");
  if (asking instanceof HTMLDialogElement) asking.close();
  if (!isDialogOpen()) await openRead(await withFile(t("open-title"), () => client.readDropped(mode)));
}
