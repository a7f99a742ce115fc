// Shows one screen at a time.

import { fill, focusFirst, hasFocusedControl } from "./dom.js";
import { asAppError } from "./errors.js";

/**
 * A screen's `signal` aborts when the player leaves it.
 * @typedef {(details: any, signal: AbortSignal) => Node | Promise<Node>} Screen
 * @typedef {{ name: string, details?: object }} Route
 */

/** @type {Record<string, Screen>} */
const screens = {};
let shown = new AbortController();
let current = { name: "", details: {} };
/** @type {Promise<unknown>} */
let unfinished = Promise.resolve();

/** @param {Record<string, Screen>} more */
export function addScreens(more) {
  Object.assign(screens, more);
}

/**
 * @param {string} name
 * @param {object} [details]
 */
export async function navigate(name, details = {}) {
  shown.abort();
  const { signal } = (shown = new AbortController());
  current = { name, details };
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  // The old screen stays in view until the new one is ready, but takes no more input.
  page.inert = true;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  let node;
  try {
    await unfinished;
    node = await screens[name](details, signal);
  } catch (thrown) {
    node = await screens.failure({ error: asAppError(thrown), retry: () => navigate(name, details) }, signal);
  }
  if (signal.aborted) return;
  page.inert = false;
  page.dataset.screen = name;
  fill(page, node);
  focusFirst(page);
  const scroller = [...page.querySelectorAll("[data-scroller]")].at(-1);
  if (scroller instanceof HTMLElement && !hasFocusedControl()) scroller.focus({ preventScroll: true });
}

/**
 * Holds the next screen back until `work` is finished.
 * @param {Promise<unknown>} work
 */
export function finishFirst(work) {
  unfinished = work.catch(asAppError);
}

/** @returns {Route} */
export const currentRoute = () => current;

/** Draws the current screen again, as after a change of language. */
export const refresh = () => navigate(current.name, current.details);
