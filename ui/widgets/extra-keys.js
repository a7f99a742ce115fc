import { h } from "../lib/dom.js";

/**
 * Declares keys that have no button, so that the list of shortcuts includes them.
 * @param {string} words
 * @param {...string} keys
 */
export function extraKeys(words, ...keys) {
  return h("span", { hidden: true, "data-keys": keys.join("|") }, words);
}
