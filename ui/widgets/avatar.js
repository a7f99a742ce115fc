import { h } from "../lib/dom.js";
import { shownName } from "../lib/player.js";

const COLOURS = 6;

/**
 * A name's first letter, on a colour that the name picks.
 * @param {string} name
 */
export function avatar(name) {
  const letters = [...shownName(name)];
  const colour = [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 5) % COLOURS;
  return h(
    "span",
    { class: "avatar", "data-colour": colour, "aria-hidden": "true" },
    letters[0].toUpperCase(),
  );
}
