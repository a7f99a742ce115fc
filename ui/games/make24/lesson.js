/** @import { Mode } from "../../play/types.js" */

import { h } from "../../lib/dom.js";
import { lessonScreen } from "../../play/lesson.js";
import { cardFace } from "./card.js";
import { Felt } from "./felt.js";
import { explainFault, prettyValue } from "./wording.js";

/** @type {Mode<"lesson24">} */
export const lesson = {
  screen(match, details) {
    const felt = new Felt(async (tried) => {
      const refusal = await match.act({ type: "try", tried });
      if (refusal?.code === "bad_merge" && tried.type === "answer") felt.warn(explainFault(refusal.fault));
      return refusal;
    });
    felt.node.classList.add("in-lesson");
    return lessonScreen(match, details, {
      node: felt.node,
      look: "table",
      draw({ board, lit }, { page, pointed, isOpen }) {
        // The coach's card says what was wrong.
        felt.show({ ...board, fault: null, typed: null }, page);
        felt.showPanel(isOpen ? null : "watching");
        felt.point(pointed?.type === "merge" ? pointed.merge : null, lit);
      },
      facts: ({ target, fault }) => ({
        target: `${target}`,
        made: fault && "value" in fault ? prettyValue(fault.value) : "",
      }),
    });
  },
};

/** @param {Rust.HandView} hand */
export const picture = ({ places }) =>
  h(
    "div",
    { class: "dealt", "--cards": Math.max(places.length, 3) },
    ...places.map((pile) => pile && h("span", "playing-card", ...cardFace(pile))),
  );
