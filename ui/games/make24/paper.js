// Hands as they are printed: a page to fill in, and its answers.

/** @import { Child } from "../../lib/dom.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { cardFace } from "./card.js";
import { prettyFormula } from "./wording.js";

/**
 * @param {{ title: Child[], answers: Child[] }} headings
 * @param {string} task
 * @param {Rust.Exercise[]} exercises
 */
export function paperPages({ title, answers }, task, exercises) {
  const blanks = h("p", "blanks", h("span", {}, t("worksheet-name")), h("span", {}, t("date")));
  return [
    page(title, [blanks, h("p", {}, task)], exercises.map(question)),
    page(answers, [], exercises.map(answer)),
  ];
}

/**
 * @param {Child[]} title
 * @param {Child[]} introduction
 * @param {Child[][]} items
 */
function page(title, introduction, items) {
  return h(
    "article",
    "paper",
    h("h2", {}, ...title),
    ...introduction,
    h(
      "ol",
      {},
      ...items.map((item, index) => h("li", {}, h("b", {}, `${index + 1}.`), h("div", {}, ...item))),
    ),
  );
}

/** @param {Rust.Exercise} exercise */
function question({ cards, target }) {
  const faces = cards.map((card) =>
    h("span", "playing-card", ...cardFace({ card, value: `${card.rank}`, formula: "" })),
  );
  return [h("div", "paper-cards", ...faces), h("p", "answer-line", `= ${target}`)];
}

/** @param {Rust.Exercise} exercise */
function answer({ cards, target, answers, more_answers }) {
  return [
    h("p", "paper-hand", cards.map(({ rank }) => rank).join(", ")),
    ...answers.map((formula) => h("p", "formula", prettyFormula(formula), target !== 24 && ` = ${target}`)),
    more_answers > 0 && h("p", "paper-more", t("worksheet-more", { count: more_answers })),
  ];
}
