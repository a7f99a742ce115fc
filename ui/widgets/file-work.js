import { h } from "../lib/dom.js";
import { asAppError, explain } from "../lib/errors.js";
import { t } from "../lib/words.js";
import { actions, button } from "./button.js";
import { dialog, tell } from "./dialog.js";

/**
 * Holds the window still while the system's dialog is up and the file is worked on, and explains a refusal.
 * @template T
 * @param {string} title
 * @param {(title: string) => Promise<T>} request
 * @param {() => unknown} [cancel]
 */
export async function withFile(title, request, cancel) {
  let done = () => {};
  const waiting = [
    h("p", { role: "status" }, t("one-moment")),
    cancel && actions(button(t("cancel"), cancel)),
  ];
  dialog(title, (close) => ((done = close), waiting), "insistent");
  try {
    return await request(title).finally(done);
  } catch (thrown) {
    const error = asAppError(thrown);
    if (error.code !== "cancelled") await tell(t("file-failed"), explain(error), t("nothing-changed"));
    return null;
  }
}
