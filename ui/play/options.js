import { t } from "../lib/words.js";
import { labelledChoice } from "../widgets/choice.js";

/**
 * @param {Record<string, unknown[]>} options Each setting with the values on offer.
 * @param {Record<string, unknown>} settings
 * @param {(change: object) => unknown} [change] By default, it changes the settings in place.
 */
export function optionChoices(options, settings, change = (to) => Object.assign(settings, to)) {
  return Object.entries(options).map(([name, values]) =>
    labelledChoice(
      t(`option-${name}`),
      values.map((value) => [value, t(`option-${name}-${value}`)]),
      settings[name],
      (value) => change({ [name]: value }),
    ),
  );
}
