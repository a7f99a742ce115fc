import { h, isUsable } from "../lib/dom.js";
import { shortcutButtons } from "../lib/keys.js";
import { t } from "../lib/words.js";
import { actions, button, keyCap } from "./button.js";
import { dialog } from "./dialog.js";

/** Lists the keys that work on this screen now. */
export function showShortcuts() {
  const rows = [
    ...[...document.querySelectorAll("[data-keys]")]
      .filter((extra) => extra.parentElement && isUsable(extra.parentElement))
      .map((extra) => row(extra.textContent, extra.getAttribute("data-keys"))),
    ...shortcutButtons().map((control) =>
      row(
        control.getAttribute("title") ?? control.querySelector("span")?.textContent,
        control.getAttribute("aria-keyshortcuts"),
      ),
    ),
    row(t("keys-next-control"), "Tab"),
    row(t("keys-this-list"), "?"),
  ];
  dialog(t("shortcuts"), (close) => [
    h("dl", "shortcuts", ...rows.flat()),
    actions(button(t("close"), close, { first: true })),
  ]);
}

/**
 * @param {string | null | undefined} words
 * @param {string | null} keys
 */
function row(words, keys) {
  const caps = (keys ?? "").split("|").map(keyCap);
  for (const cap of caps) cap.removeAttribute("aria-hidden");
  return [h("dt", {}, words), h("dd", {}, ...caps)];
}
