/** @import { HandView } from "../../bindings.js" */
/** @import { Child } from "../../lib/dom.js" */

import { h } from "../../lib/dom.js";
import { button } from "../../widgets/button.js";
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
    h("div", "actions", ...buttons),
  ];
}

/**
 * The panel's main button, which Enter presses.
 * @param {string} label
 * @param {() => unknown} press
 */
export const goOn = (label, press) => button(label, press, { look: "primary", key: "Enter", first: true });
