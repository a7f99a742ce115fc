import { h } from "../../lib/dom.js";
import { cardFace } from "./card.js";

/** @type {Rust.Card[]} */
const SHOWCASE = [
  { rank: 3, suit: "spades" },
  { rank: 3, suit: "hearts" },
  { rank: 8, suit: "clubs" },
  { rank: 8, suit: "diamonds" },
];

export const make24Art = () =>
  h(
    "div",
    { class: "fan", "aria-hidden": "true" },
    ...SHOWCASE.map((card) =>
      h("span", "playing-card", ...cardFace({ card, value: `${card.rank}`, formula: "" })),
    ),
  );
