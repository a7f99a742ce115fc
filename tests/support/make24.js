// Plays 24 in the window.

import { Key } from "selenium-webdriver";
import { cli, eventually } from "./window.js";

const SIGNS = { "+": "Plus", "-": "Minus", "*": "Times", "/": "Divided by" };

/** The numbers on the felt, once a hand is open for play. */
export async function hand(window) {
  await window.find(".spread button:enabled");
  return window.all(".spread button", "data-value");
}

export async function solutions(window, ...options) {
  return cli("24", "solve", ...(await hand(window)), ...options).solutions;
}

export async function passByTyping(window, ...options) {
  await window.type("answer", (await solutions(window, ...options))[0], Key.ENTER);
  await window.find(".felt-panel, .notice");
}

/** Clicks a card, a sign and a card, by place. */
export async function merge(window, left, sign, right) {
  const card = (place) => `.spread > :nth-child(${place + 1})`;
  const piles = (await hand(window)).length;
  if ((await window.all(card(left), "aria-pressed"))[0] !== "true") await window.click(card(left));
  await window.press(SIGNS[sign]);
  await window.click(card(right));
  await eventually(
    "the cards to merge",
    async () => (await window.all(".spread button")).length === piles - 1,
  );
}

export async function passByClicking(window) {
  const cards = await hand(window);
  const tokens = (await solutions(window))[0].match(/\d+|\S/g);
  // Each of these reads part of the formula, merges its cards, and gives the place of the result.
  async function chain(signs, operand) {
    let left = await operand();
    while (signs.includes(tokens[0])) {
      const [sign, right] = [tokens.shift(), await operand()];
      await merge(window, left, sign, right);
      left = right;
    }
    return left;
  }
  async function factor() {
    const token = tokens.shift();
    if (token === "(") return sum().finally(() => tokens.shift());
    const place = cards.indexOf(token);
    cards[place] = null;
    return place;
  }
  const sum = () => chain(["+", "-"], () => chain(["*", "/"], factor));
  await sum();
  await window.find(".felt-panel, .notice");
}

/** Deals hands of a race until one can be solved, which the racer with this key then takes. */
export async function takeHand(window, key) {
  for (;;) {
    await window.press("Deal");
    await window.find(".slap");
    const [solution] = cli("24", "solve", ...(await window.all(".spread button", "data-value"))).solutions;
    if (solution) {
      await window.keys(key);
      return window.type("answer", solution, Key.ENTER);
    }
    await window.press("Give up");
  }
}
