import { focusFirst, h } from "../lib/dom.js";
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
    /** @param {boolean} isHidden If it had the focus, that goes back to the game. */
    hide(isHidden) {
      if (isHidden && document.activeElement === node) focusFirst(document);
      node.hidden = isHidden;
    },
  };
}

/** @param {string} sentence One step of a hint, in the coach's card. */
export const hintStage = (sentence) => h("p", { class: "hint-stage", ...IN_VIEW }, sentence);
