/** @import { HandView } from "../../bindings.js" */
/** @import { Child } from "../../lib/dom.js" */

import { h } from "../../lib/dom.js";
import { actions } from "../../widgets/button.js";
import { icon } from "../../widgets/icons.js";
import { equation } from "./wording.js";

/**
 * What the felt says between hands.
 * @param {{ title: string, isRight?: boolean, hand?: HandView | null, formula?: string | null }} notice
 * @param {...Child} buttons
 */
export function panel({ title, isRight, hand, formula }, ...buttons) {
  return [
    h("h2", {}, isRight && icon("tick"), title),
    hand && formula && equation(formula, hand.target),
    actions(...buttons),
  ];
}
