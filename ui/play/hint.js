import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button, relabel } from "../widgets/button.js";
import { IN_VIEW } from "./frame.js";

/**
 * The button of a hint that comes in steps.
 * @param {() => unknown} ask For the next step.
 */
export function steppedHint(ask) {
  const node = button(t("hint"), ask, { key: "H" });
  return {
    node,
    /** @param {{ isOpen: boolean, isBegun: boolean, isWhole: boolean, isAnswerNext?: boolean }} hint */
    show({ isOpen, isBegun, isWhole, isAnswerNext }) {
      node.disabled = !isOpen || isWhole;
      relabel(node, t(!isBegun || isWhole ? "hint" : isAnswerNext ? "show-answer" : "next-hint"));
    },
  };
}

/** @param {string} sentence One step of a hint, in the coach's card. */
export const hintStage = (sentence) => h("p", { class: "hint-stage", ...IN_VIEW }, sentence);
