// The fields that several games' sets have.

import { h } from "../../lib/dom.js";
import { formatTimeLeft, t } from "../../lib/words.js";
import { labelledChoice } from "../../widgets/choice.js";

/**
 * @param {string[]} all
 * @param {{ ideas: string[] }} recipe It is changed in place.
 * @param {() => void} changed
 */
export function ideasField(all, recipe, changed) {
  /** @param {string} idea */
  function chip(idea) {
    const node = h("button", { class: "chip", type: "button", onclick }, t(`idea-${idea}`));
    const mark = () => node.setAttribute("aria-pressed", `${recipe.ideas.includes(idea)}`);
    function onclick() {
      recipe.ideas = all.filter((other) => recipe.ideas.includes(other) !== (other === idea));
      mark();
      changed();
    }
    mark();
    return node;
  }
  const label = t("set-ideas");
  return h(
    "div",
    "field",
    h("span", "label", label),
    h("div", { class: "chips", role: "group", "aria-label": label }, ...all.map(chip)),
  );
}

/**
 * @param {{ seconds: number | null }} recipe It is changed in place.
 * @param {() => void} changed
 */
export function secondsField(recipe, changed) {
  const nameOf = (/** @type {number | null} */ seconds) =>
    seconds ? formatTimeLeft(seconds * 1000) : t("set-untimed");
  return labelledChoice(t("set-seconds"), [30, 60, 120, 300, null], nameOf, recipe.seconds, (seconds) => {
    recipe.seconds = seconds;
    changed();
  });
}

/** @type {<Name extends string>(name: Name, values: number[], recipe: Record<Name, number>, changed: () => void) => HTMLElement} */
export const countField = (name, values, recipe, changed) =>
  labelledChoice(t(`set-${name}`), values, String, recipe[name], (count) => {
    recipe[name] = count;
    changed();
  });
