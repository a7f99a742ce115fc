// A hand of a class's set, as the pupil plays it.

/** @import { SeatKit } from "../../../play/seat/types.js" */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { Felt } from "../felt.js";
import { equation } from "../wording.js";

/** @type {SeatKit<"make24">} */
export const seat = {
  mayGiveUp: true,
  board(act) {
    const felt = new Felt(act);
    const input = felt.node.querySelector("input");
    // More would not fit in a message to the room.
    input?.setAttribute("maxlength", "256");
    // With the focus, it would bring a phone's keyboard up over the cards.
    if (matchMedia("(pointer: coarse)").matches) input?.removeAttribute("data-first");
    return {
      node: h("div", "table", felt.node),
      show(hand, { item, isOpen, solution }) {
        const formula = hand.answer ?? solution?.solutions[0].formula;
        felt.show({ ...hand, fault: isOpen ? hand.fault : null }, item);
        felt.showPanel(isOpen ? null : [item, formula], () => [
          formula && !hand.answer && h("p", {}, t("seat-one-way")),
          formula && equation(formula, hand.target),
        ]);
        return "";
      },
    };
  },
};
