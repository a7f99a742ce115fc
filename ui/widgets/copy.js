import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { actions, button } from "./button.js";
import { dialog } from "./dialog.js";

const COPY_KEYS = navigator.userAgent.includes("Macintosh") ? "⌘C" : "Ctrl+C";

/**
 * Copies text, and shows it too, in case the system refuses.
 * @param {string} title
 * @param {string} value
 */
export function showCopied(title, value) {
  const rows = Math.min(6, value.split("\n").length + Math.floor(value.length / 80));
  const text = h("textarea", { name: "copied", readonly: true, rows, "aria-label": title }, value);
  const note = h("span", { class: "quiet gap", role: "status" });
  function copy() {
    text.select();
    // The clipboard's newer API is missing from some of the systems' web views.
    note.textContent = t(document.execCommand("copy") ? "copied" : "copy-by-hand", { keys: COPY_KEYS });
  }
  dialog(title, (close) => [
    text,
    actions(note, button(t("copy"), copy), button(t("close"), close, { first: true })),
  ]);
  copy();
}

/**
 * @param {string} title
 * @param {HTMLCanvasElement} picture
 */
export function showCopiedPicture(title, picture) {
  const note = h("span", { class: "quiet gap", role: "status" });
  async function copy() {
    /** @type {Promise<Blob>} WebKit wants the request at once, in the click, and can wait for the bytes. */
    const png = new Promise((resolve, reject) => picture.toBlob((blob) => (blob ? resolve(blob) : reject())));
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
      note.textContent = t("copied");
    } catch {
      note.textContent = t("picture-not-copied");
    }
  }
  dialog(title, (close) => [
    h("div", { class: "copied-picture", role: "img", "aria-label": t("board-picture") }, picture),
    actions(note, button(t("copy"), copy), button(t("close"), close, { first: true })),
  ]);
  copy();
}
