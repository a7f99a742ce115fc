/** @import { Mode } from "../../play/types.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { lessonScreen } from "../../play/lesson.js";
import { cardFace } from "./card.js";
import { stepText } from "./coach.js";
import { Felt } from "./felt.js";
import { explainFault, prettyValue } from "./wording.js";

/** @type {Mode<"lesson24">} */
export const lesson = {
  screen(match, details) {
    const felt = new Felt(async (tried) => {
      const refusal = await match.act({ type: "try", tried });
      if (refusal?.code !== "bad_merge") return refusal;
      felt.warn(explainSlip(refusal.fault, tried));
      if (tried.type === "merge") felt.clear();
      return null;
    });
    felt.node.classList.add("in-lesson");
    return lessonScreen(match, details, {
      node: felt.node,
      look: "table",
      draw({ board: { hand, work }, lit }, { page, pointed, isOpen }) {
        // The coach's card says what was wrong, and a slip says that steps are whole.
        felt.show({ ...hand, whole: false, fault: null, typed: null }, page);
        felt.showPanel(isOpen ? null : work, () => work.map((step) => h("p", "equation", stepText(step))));
        felt.point(pointed?.type === "merge" ? pointed.merge : null, lit);
      },
      facts: ({ hand: { target, fault } }) => ({
        target: `${target}`,
        made: fault && "value" in fault ? prettyValue(fault.value) : "",
      }),
    });
  },
};

/** @type {(fault: Rust.Fault, tried: Rust.HandAction) => string} */
function explainSlip(fault, tried) {
  if (fault.code !== "not_whole" || tried.type !== "merge") return explainFault(fault);
  return t(/^(-|1\/)/.test(fault.value) ? "bigger-card-first" : "no-even-share");
}

/** @param {Rust.Make24LessonBoard} position */
export const picture = ({ hand: { places } }) =>
  h("div", "dealt", ...places.map((pile) => pile && h("span", "playing-card", ...cardFace(pile))));
