import { h } from "../lib/dom.js";
import { shownName } from "../lib/player.js";

const COLOURS = 6;

/**
 * A name's initial, on a colour that the name picks.
 * @param {string} name
 */
export function avatar(name) {
  const letters = [...shownName(name)];
  // Many Chinese names share their first character, such as 小 or a family name.
  const initial = /^\p{Script=Han}+$/u.test(name) ? letters[letters.length - 1] : letters[0];
  const colour = [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 5) % COLOURS;
  return h("span", { class: "avatar", "data-colour": colour, "aria-hidden": "true" }, initial.toUpperCase());
}
