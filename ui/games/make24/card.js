import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { icon } from "../../widgets/icons.js";
import { prettyFormula, prettyValue } from "./wording.js";

/** @type {Record<number, string>} */
const LETTERS = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** @param {number} rank */
export const rankName = (rank) => LETTERS[rank] ?? `${rank}`;

/**
 * What is printed on a card, or on the pile that cards were merged into.
 * @param {Rust.PileView} pile
 */
export function cardFace({ card, value, formula }) {
  if (!card) {
    const working = formula !== value && h("span", "working", prettyFormula(formula));
    return [working, figure(value, "")];
  }
  const colour = card.suit === "hearts" || card.suit === "diamonds" ? "red" : "";
  return [
    h("span", `corner ${colour}`, rankName(card.rank), icon(card.suit)),
    figure(value, colour),
    // No upside-down rank here: a young player would read a 6 as a 9.
    h("span", `corner bottom ${colour}`, icon(card.suit)),
  ];
}

/** @param {Rust.PileView} pile */
export function cardLabel({ card, value }) {
  return card ? t("card-label", { value, suit: card.suit }) : prettyValue(value);
}

/**
 * A fraction stands as children write it, one number over the other.
 * @param {string} value
 * @param {string} colour
 */
function figure(value, colour) {
  const [top, bottom] = value.replace("-", "").split("/");
  const sign = value.startsWith("-") ? "−" : "";
  const attributes = {
    class: `figure ${colour}`,
    "--digits": sign.length + Math.max(top.length, bottom?.length ?? 0),
  };
  return h(
    "span",
    attributes,
    sign,
    bottom ? h("span", "fraction", h("span", {}, top), h("span", {}, bottom)) : top,
  );
}
