import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { icon } from "./icons.js";

/** @param {number} count */
export const earnedStars = (count) => stars(count, 3, t("stars-earned", { count }));

/** @param {number} count */
export const difficultyStars = (count) => stars(count, 5, t("stars-difficulty", { count }));

/**
 * @param {number} count
 * @param {number} outOf
 * @param {string} label
 */
function stars(count, outOf, label) {
  const icons = Array.from({ length: outOf }, (_, index) => icon("star", index < count ? "on" : ""));
  return h("span", { class: "stars", role: "img", "aria-label": label, title: label }, ...icons);
}
