// Formulas, faults and outcomes as a player reads them.

/** @import { Child } from "../../lib/dom.js" */

import { h } from "../../lib/dom.js";
import { formatList, sentences, t } from "../../lib/words.js";
import { actions } from "../../widgets/button.js";
import { icon } from "../../widgets/icons.js";

/** @type {Record<string, string>} */
const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };
/** A wrong value this near the target gets a word of encouragement. */
const CLOSE = 2;

/** @param {string} formula */
export const prettyFormula = (formula) => formula.replace(/\s*([-+*/])\s*/g, (_, sign) => ` ${SIGNS[sign]} `);

/** @param {string} value */
export const prettyValue = (value) => value.replace("-", "−");

/**
 * @param {string} formula
 * @param {number} target
 */
export const equation = (formula, target) => h("p", "equation", `${prettyFormula(formula)} = ${target}`);

/**
 * What is wrong with the last answer, and the way out if merged cards are part of it.
 * @param {Rust.HandView} hand
 */
export function explainHand({ fault, typed, can_take_back }) {
  if (!fault) return "";
  if (typed === null) return sentences(explainFault(fault), t("undo-to-go-back"));
  return fault.code === "wrong_cards" && can_take_back ? t("type-the-dealt-cards") : explainFault(fault);
}

/** @param {Rust.Fault} fault */
export function explainFault(fault) {
  switch (fault.code) {
    case "syntax":
      return t(`syntax-${fault.cause.code}`, fault.cause);
    case "wrong_cards": {
      const lists = /** @type {const} */ (["foreign", "repeated", "unused"]).filter(
        (list) => fault[list].length,
      );
      const values = lists.map((list) => ({ cards: formatList(fault[list]), count: fault[list].length }));
      return sentences(...lists.map((list, index) => t(`fault-wrong_cards-${list}`, values[index])));
    }
    case "wrong_value": {
      const [top, bottom = 1] = fault.value.split("/").map(Number);
      const isClose = Math.abs(top / bottom - fault.target) <= CLOSE;
      const values = { value: prettyValue(fault.value), target: `${fault.target}` };
      return t(isClose ? "fault-wrong_value-close" : "fault-wrong_value", values);
    }
    case "wrong_step": {
      const figures = Object.entries(fault.fault).map(([name, figure]) => [name, prettyValue(`${figure}`)]);
      const step = prettyFormula(fault.step).replace(/\s*=\s*/g, " = ");
      return t(`fault-wrong_step-${fault.fault.code}`, { step, ...Object.fromEntries(figures) });
    }
    case "not_whole":
      return t("fault-not_whole", { value: prettyValue(fault.value) });
    default:
      return t(`fault-${fault.code}`, fault);
  }
}

/**
 * A row of History.
 * @param {{ hands: number, solved: number, hinted?: number }} count
 * @param {Child} [figure]
 */
export const describeHands = ({ hands, solved, hinted = 0 }, figure) => ({
  sign: "24",
  figure,
  details: [t("past-hands", { solved, hands }), hinted > 0 && t("past-hinted", { count: hinted })],
});

/**
 * What the felt says between hands.
 * @param {{ title: string, isRight?: boolean, hand?: Rust.HandView | null, formula?: string | null }} notice
 * @param {...Child} buttons
 */
export function panel({ title, isRight, hand, formula }, ...buttons) {
  return [
    h("h2", {}, isRight && icon("tick"), title),
    hand && formula && equation(formula, hand.target),
    actions(...buttons),
  ];
}
