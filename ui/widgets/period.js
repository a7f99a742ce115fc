/** @import { Period } from "../bindings.js" */

import { t } from "../lib/words.js";
import { choice } from "./choice.js";

/** @type {("today" | "week" | "all")[]} */
const PERIODS = ["today", "week", "all"];

/**
 * @param {Period} chosen
 * @param {(period: Period) => unknown} choose
 */
export function periodChoice(chosen, choose) {
  /** @type {[Period, string][]} */
  const options = PERIODS.map((period) => [period, t(`period-${period}`)]);
  return choice(t("period"), options, chosen, choose);
}
