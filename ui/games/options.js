import { t } from "../lib/words.js";
import { labelledChoice } from "../widgets/choice.js";

/**
 * Each setting with the values on offer. Its words are `option-NAME` and `option-NAME-VALUE`.
 * @typedef {Record<string, (string | number | boolean | null)[]>} Options
 */

/**
 * @param {Options} options
 * @param {Record<string, unknown>} settings
 * @param {(change: Record<string, unknown>) => unknown} change
 */
export function optionChoices(options, settings, change) {
  return Object.entries(options).map(([name, values]) =>
    labelledChoice(
      t(`option-${name}`),
      values.map((value) => [value, t(`option-${name}-${value}`)]),
      settings[name],
      (value) => change({ [name]: value }),
    ),
  );
}
