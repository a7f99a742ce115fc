/** @import { Child } from "../lib/dom.js" */

import { focusFirst, h, hasFocusedControl } from "../lib/dom.js";
import { asAppError, explain, isStorageFailure } from "../lib/errors.js";
import { t } from "../lib/words.js";
import { actions, button } from "./button.js";

/** Refusals that are no fault of anyone's. */
const RULES = ["challenge_first", "daily_done", "no_moves", "room_open"];

/**
 * Shows a card over the page, in its colour, and waits. Escape answers `undefined`.
 * @template T
 * @param {string} title
 * @param {(close: (answer?: T) => void) => Child[]} content
 * @param {"" | "wide" | "menu" | "insistent"} [className] A menu closes on a click outside; an insistent one ignores Escape.
 * @returns {Promise<T | undefined>}
 */
export function dialog(title, content, className = "") {
  return new Promise((resolve) => {
    const game = document.querySelector(".screen")?.getAttribute("data-game");
    const box = h("dialog", { class: className, "aria-label": title, "data-game": game });
    /** @param {T} [answer] */
    const close = (answer) => {
      box.close();
      box.remove();
      // What had the focus may have been covered meanwhile.
      if (!hasFocusedControl()) focusFirst(document);
      resolve(answer);
    };
    box.addEventListener("close", () => close());
    box.append(h("div", "stack", h("h2", {}, title), ...content(close)));
    if (className === "insistent")
      box.addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault());
    if (className === "menu") box.addEventListener("click", ({ target }) => target === box && close());
    document.body.append(box);
    box.showModal();
    document.dispatchEvent(new Event("covered"));
    focusFirst(box);
  });
}

/**
 * Asks before something that cannot be taken back. The safe answer has the focus.
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 */
export async function confirm(title, text, yes) {
  const answer = await dialog(title, (close) => [
    h("p", {}, text),
    actions(
      button(t("cancel"), () => close(false), { first: true }),
      button(yes, () => close(true), { look: "primary" }),
    ),
  ]);
  return answer === true;
}

/**
 * @param {string} title
 * @param {...(string | false)} paragraphs
 */
export function tell(title, ...paragraphs) {
  return dialog(title, (close) => [
    ...paragraphs.map((text) => text && h("p", {}, text)),
    actions(button(t("close"), close, { look: "primary", first: true })),
  ]);
}

let isReporting = false;

/**
 * For what nothing else caught. One at a time, because such a fault tends to repeat.
 * @param {unknown} thrown
 */
export function reportUnforeseen(thrown) {
  const error = asAppError(thrown);
  if (isReporting) return;
  isReporting = true;
  tell(t("failure-title"), explain(error)).then(() => (isReporting = false));
}

/**
 * Tells what went wrong. True if the player wants to try again.
 * @param {unknown} thrown
 */
export async function reportFailure(thrown) {
  const error = asAppError(thrown);
  const canRetry = isStorageFailure(error);
  const answer = await dialog(
    t(canRetry ? "not-saved" : RULES.includes(error.code) ? "not-yet" : "failure-title"),
    (close) => [
      h("p", { role: "alert" }, explain(error)),
      canRetry && h("p", "quiet", t("nothing-lost")),
      actions(
        button(t("close"), () => close(false), { first: !canRetry }),
        canRetry && button(t("try-again"), () => close(true), { look: "primary", first: true }),
      ),
    ],
  );
  return answer === true;
}

/**
 * Runs a request, and again for as long as it fails and the player wants to retry.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T | undefined>}
 */
export async function attempt(request) {
  for (;;) {
    try {
      return await request();
    } catch (thrown) {
      if (!(await reportFailure(thrown))) return undefined;
    }
  }
}

/**
 * Holds the window still until the work is done.
 * @template T
 * @param {string} title
 * @param {() => Promise<T>} work
 * @param {() => unknown} [cancel]
 */
export function withWait(title, work, cancel) {
  let done = () => {};
  const waiting = [
    h("p", { role: "status" }, t("one-moment")),
    cancel && actions(button(t("cancel"), cancel)),
  ];
  dialog(title, (close) => ((done = close), waiting), "insistent");
  return work().finally(done);
}

/**
 * Waits while the system's dialog is up and the file is worked on, and explains a refusal.
 * @template T
 * @param {string} title
 * @param {(title: string) => Promise<T>} request
 * @param {() => unknown} [cancel]
 */
export async function withFile(title, request, cancel) {
  try {
    return await withWait(title, () => request(title), cancel);
  } catch (thrown) {
    const error = asAppError(thrown);
    if (error.code !== "cancelled") await tell(t("file-failed"), explain(error), t("nothing-changed"));
    return null;
  }
}
