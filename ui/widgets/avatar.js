import { h } from "../lib/dom.js";
import { shownName } from "../lib/player.js";

const COLOURS = 6;

/**
 * A name's initials, on a colour that the name picks.
 * @param {string} name
 */
export function avatar(name) {
  const letters = [...shownName(name)];
  // Many Chinese names share their first character, such as 小 or a family name.
  const initial = /^\p{Script=Han}+$/u.test(name) ? letters[letters.length - 1] : initials(shownName(name));
  const colour = [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 5) % COLOURS;
  return h("span", { class: "avatar", "data-colour": colour, "aria-hidden": "true" }, initial.toUpperCase());
}

/**
 * Of the first and last words. Two characters of a script without capitals would not fit.
 * @param {string} name
 */
function initials(name) {
  const firsts = name.split(/\s+/).map((word) => [...word][0] ?? "");
  const both = firsts[0] + firsts[firsts.length - 1];
  return firsts.length > 1 && /^\p{Cased}{2}$/u.test(both) ? both : firsts[0];
}
