// A set of 24, as the teacher makes it and sees it.

/** @import { SetKit } from "../../../play/seat/types.js" */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { countField, ideasField, secondsField } from "../../../play/seat/fields.js";
import { labelledChoice, optionChoices } from "../../../widgets/choice.js";
import { field, textArea } from "../../../widgets/form.js";
import { icon } from "../../../widgets/icons.js";
import { cardFace } from "../card.js";
import { paperPages } from "../paper.js";
import { explainFault, prettyFormula, prettyValue } from "../wording.js";

const NO_OR_YES = [false, true];
const JUNIOR_OPTIONS = {
  cards: [2, 3, 4],
  highest: [10, 13],
  sums_only: NO_OR_YES,
  small_targets: NO_OR_YES,
  whole: NO_OR_YES,
};

/** @type {SetKit<"make24">["fields"]} */
function fields(recipe, ideas, changed) {
  /** @param {object} change */
  function update(change) {
    Object.assign(recipe, change);
    arrange();
    changed();
  }
  const starsName = (/** @type {number} */ stars) => (stars ? `${stars}` : t("set-any-stars"));
  const usual = [
    ideasField(ideas, recipe, changed),
    labelledChoice(t("option-stars"), [0, 1, 2, 3, 4, 5], starsName, recipe.stars, (stars) =>
      update({ stars }),
    ),
  ];
  const count = countField("hands", [5, 8, 10, 12, 20], recipe, changed);
  const typed = textArea(
    {
      name: "hands",
      rows: 4,
      placeholder: "3 3 8 8\n2 3 4 = 10",
      oninput: () => update({ typed: typed.value }),
    },
    recipe.typed,
  );
  /** @type {(title: string, ...content: Node[]) => HTMLElement} */
  const more = (title, ...content) =>
    h("details", {}, h("summary", {}, t(title)), h("div", "stack", ...content));

  /** Hides what makes no difference to these hands. */
  function arrange() {
    count.hidden = recipe.typed.trim() !== "";
    for (const part of usual)
      part.hidden = count.hidden || recipe.cards < 4 || recipe.sums_only || recipe.small_targets;
  }
  arrange();
  return [
    count,
    ...usual,
    secondsField(recipe, changed),
    more("set-rules", ...optionChoices(JUNIOR_OPTIONS, recipe, update)),
    more("set-own-hands", field(t("set-own-hands-tip"), typed)),
  ];
}

/** @param {Rust.PileView[]} piles */
const cardRow = (piles, lit = -1) =>
  h(
    "div",
    "card-row-24",
    ...piles.map((pile, place) =>
      h("span", `playing-card ${pile.card ? "" : "merged"} ${place === lit ? "lit" : ""}`, ...cardFace(pile)),
    ),
  );

/** @type {(sheet: Rust.Make24Sheet) => Rust.PileView[]} */
const dealt = ({ cards }) => cards.map((card) => ({ card, value: `${card.rank}`, formula: "" }));

/** @type {(sheet: Rust.Make24Sheet, piles: Rust.PileView[], lit?: number) => Node} */
const table = ({ target }, piles, lit) =>
  h("div", "table set-table", cardRow(piles, lit), target !== 24 && h("strong", {}, `= ${target}`));

/** @param {Rust.WorkStep} step */
function stepText({ left, operator, right, result }) {
  const operand = (/** @type {string} */ value) => (/[-/]/.test(value) ? `(${prettyValue(value)})` : value);
  return `${operand(left)}${prettyFormula(operator)}${operand(right)} = ${prettyValue(result)}`;
}

/** @param {Rust.Make24Sheet} sheet */
function steps(sheet) {
  const [piles, [{ steps, formula }]] = [dealt(sheet), sheet.solutions];
  const frames = [{ picture: table(sheet, piles), words: t("go-over-hand", { target: `${sheet.target}` }) }];
  for (const step of steps) {
    const take = (/** @type {string} */ value) => piles.findIndex((pile) => pile.value === value);
    piles.splice(take(step.left), 1);
    const place = take(step.right);
    piles[place] = { card: null, value: step.result, formula: step.result };
    frames.push({ picture: table(sheet, piles, place), words: stepText(step) });
  }
  return [
    ...frames,
    { picture: table(sheet, dealt(sheet)), words: `${prettyFormula(formula)} = ${sheet.target}` },
  ];
}

/** @param {Rust.Make24Try} attempt */
function tryRow({ typed, steps, fault, is_right }) {
  const text =
    typed === null ? steps.map(stepText).join(t("step-comma")) : is_right ? prettyFormula(typed) : typed;
  const sign = is_right ? icon("tick") : fault && icon("cross");
  return h(
    "li",
    { "data-outcome": is_right ? "solved" : "missed" },
    h("strong", {}, sign, text),
    fault && h("span", "quiet small", explainFault(fault)),
  );
}

/** @type {SetKit<"make24">} */
export const set = {
  fields,
  recipeFor: (idea, usual, { whole, cards }) => ({
    ...usual,
    hands: 12,
    ideas: [/** @type {Rust.Technique} */ (idea)],
    whole: whole && idea !== "fractions",
    // These two are rare among small cards.
    highest: cards.some(({ rank }) => rank > 10) || ["fractions", "big_numbers"].includes(idea) ? 13 : 10,
  }),
  label: ({ cards, target }) =>
    cards
      .map(({ rank }) => rank)
      .sort((a, b) => a - b)
      .join(" ") + (target === 24 ? "" : ` = ${target}`),
  picture: (sheet) => table(sheet, dealt(sheet)),
  solutions: ({ solutions, target }) =>
    solutions.map(({ formula }) => `${prettyFormula(formula)} = ${target}`),
  steps,
  work: (tries) => [
    tries.length > 0 ? h("ol", "tries", ...tries.map(tryRow)) : h("p", "quiet", t("work-nothing")),
  ],
  pages(title, sheets) {
    const all = (/** @type {"sums_only" | "whole"} */ rule) => sheets.every((sheet) => sheet[rule]);
    const task = t(
      all("sums_only") ? "worksheet-task-sums" : all("whole") ? "worksheet-task-whole" : "worksheet-task",
    );
    const exercises = sheets.map(({ cards, target, solutions, more_solutions }) => ({
      cards,
      target,
      answers: solutions.map(({ formula }) => formula),
      more_answers: more_solutions,
    }));
    return paperPages({ title: [title], answers: [t("set-answers", { title })] }, task, exercises);
  },
};
