// What the 24 coach says: hints in stages, solutions step by step, and the look back at a hand.

/** @import { Child } from "../../lib/dom.js" */

import { h } from "../../lib/dom.js";
import { formatList, sentences, t } from "../../lib/words.js";
import { hintStage, steppedHint } from "../../play/hint.js";
import { ideaChip } from "../../play/idea.js";
import { difficultyStars } from "../../widgets/stars.js";
import { prettyFormula, prettyValue } from "./wording.js";

/** @param {(action: Rust.HandAction) => unknown} act */
export function hintButton(act) {
  const hint = steppedHint(() => act({ type: "hint" }));
  return {
    node: hint.node,
    /** @param {Rust.HandView | null | false} hand Open for hints, or not. */
    update(hand) {
      const advice = hand ? hand.advice : null;
      const isWhole = advice !== null && (advice.code !== "way" || advice.solution !== null);
      const isAnswerNext = advice?.code === "way" && advice.first_move !== null;
      hint.show({ isOpen: Boolean(hand), isBegun: advice !== null, isWhole, isAnswerNext });
    },
  };
}

/**
 * The hint so far, or `otherwise` when none was asked for.
 * @param {Rust.HandView | null} hand
 * @param {...Child} otherwise
 * @returns {Child[]}
 */
export function adviceOr(hand, ...otherwise) {
  const advice = hand?.advice;
  if (!advice) return otherwise;
  if (advice.code !== "way") return [h("p", "aside", t(`advice-${advice.code}`))];
  const { idea, first_move, solution } = advice;
  return [
    hintStage(ideaSentence(idea, hand.target)),
    first_move && hintStage(t("advice-move", { step: stepText(first_move.step).replaceAll(" ", "\u00a0") })),
    solution && solutionList([solution], true),
    solution && h("div", "offers", ...solution.techniques.map(ideaChip)),
  ];
}

/**
 * @param {Rust.Debrief} debrief
 * @param {boolean} [isViewers] False for a hand that someone else played.
 * @returns {Child[]}
 */
export function debriefParts({ own, others, difficulty, whole, target }, isViewers = true) {
  if (!difficulty) return [noSolutionText(whole)];
  const count = others.length;
  const [technique] = (own ?? others[0]).techniques;
  return [
    difficultyLine(difficulty),
    own && h("h3", {}, t(isViewers ? "your-solution" : "their-solution")),
    own && solutionList([own]),
    h("h3", {}, t(own ? "other-solutions" : "solution-count", { count })),
    count > 0 && solutionList(others, !own),
    whole && h("p", "quiet small", t("whole-numbers-counted")),
    technique && ideaChip(technique),
    technique && h("p", "quiet small", tipFor(technique, target)),
  ];
}

/**
 * The examples in a tip make 24, so another target gets the tip without them.
 * @param {Rust.Technique} technique
 */
export const tipFor = (technique, target = 24) => t(`tip-${technique}`, { target });

/** @param {boolean} whole */
export const noSolutionText = (whole) => t(whole ? "no-solution-whole" : "no-solution-text");

/** @param {Rust.Difficulty} difficulty */
export const difficultyLine = ({ stars }) =>
  h("p", "difficulty quiet small", t("difficulty"), difficultyStars(stars));

/**
 * Each opens to show its steps.
 * @param {Rust.Solution[]} solutions
 * @param {boolean} [firstIsOpen]
 */
export function solutionList(solutions, firstIsOpen) {
  const items = solutions.map((solution, index) => {
    const summary = h(
      "summary",
      { onclick: () => requestAnimationFrame(() => steps.scrollIntoView({ block: "nearest" })) },
      h("span", "formula", prettyFormula(solution.formula)),
      techniqueTags(solution),
    );
    const steps = h("ol", "work", ...solution.steps.map((step) => h("li", {}, stepText(step))));
    return h("li", {}, h("details", { open: firstIsOpen && index === 0 }, summary, steps));
  });
  return h("ol", "solutions", ...items);
}

/** @param {Rust.Solution} solution */
export const techniqueTags = ({ techniques }) =>
  h("span", "tags", techniques.map((name) => t(`idea-${name}`)).join(" · "));

/** @param {Rust.WorkStep} step */
export function stepText({ left, operator, right, result }) {
  /** @param {string} value */
  const operand = (value) => (/^\d+$/.test(value) ? value : `(${prettyValue(value)})`);
  return `${operand(left)}${prettyFormula(operator)}${operand(right)} = ${prettyValue(result)}`;
}

/**
 * @param {Rust.Idea} idea
 * @param {number} target
 */
function ideaSentence(idea, target) {
  if (idea.code === "sum") return t("nudge-sum", { subtracts: `${idea.subtracts}` });
  if (idea.code === "keep") return t("nudge-keep", { target: `${target}`, spare: idea.spare });
  const goals = [idea.left, idea.right];
  /** @param {boolean} onTable */
  const values = (onTable) =>
    formatList(
      goals.filter(({ place }) => (place !== null) === onTable).map(({ value }) => prettyValue(value)),
    );
  const [have, make] = [values(true), values(false)];
  const operation = { "+": "add", "-": "subtract", "*": "multiply", "/": "divide" }[idea.operator];
  return sentences(
    have && t("nudge-have", { have }),
    make ? t("nudge-pair", { make, operation }) : t("nudge-finish", { operation }),
    idea.spare !== null && t("nudge-spare", { spare: idea.spare }),
  );
}
