// Every hand of a reviewed game in one table, against the typical time.

/** @import { ReviewHost } from "../../play/reviewer.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { actions, button } from "../../widgets/button.js";
import { dialog } from "../../widgets/dialog.js";
import { icon } from "../../widgets/icons.js";
import { difficultyStars } from "../../widgets/stars.js";
import { techniqueTags } from "./coach.js";
import { prettyFormula } from "./wording.js";

const COLUMNS = ["review-cards", "difficulty", "review-time", "review-typical", "review-solution"];

/**
 * @param {Rust.ReplayedHand[]} hands
 * @param {Rust.Debrief[]} debriefs
 * @param {ReviewHost} host
 * @param {(hand: Rust.ReplayedHand) => string} verdict
 */
export function showOverview(hands, debriefs, host, verdict) {
  const missed = hands
    .filter(({ outcome, racer, again }) => (outcome !== "solved" || racer) && again)
    .map(({ frames }) => frames[0]);
  const settings = {
    hands: missed.map(({ places }) => places.flatMap((pile) => pile?.card ?? [])),
    whole: missed[0]?.whole,
  };
  const retry = () => host.playOn("retry24", settings);
  const head = h("thead", {}, h("tr", {}, ...COLUMNS.map((column) => h("th", {}, t(column)))));
  const body = h("tbody", {}, ...hands.map((hand, number) => row(hand, debriefs[number], verdict(hand))));
  dialog(
    t("review-title"),
    (close) => [
      h("div", { class: "scrolls review-scroll", tabindex: 0 }, h("table", "review", head, body)),
      h("p", "quiet small", t("review-typical-note")),
      actions(
        button(t("close"), close, { first: true }),
        missed.length > 0 && button(t("retry-missed", { count: missed.length }), retry, { look: "primary" }),
      ),
    ],
    "wide",
  );
}

/** @param {number} ms */
export const wholeSeconds = (ms) => Math.max(1, Math.round(ms / 1000));

/**
 * @param {Rust.ReplayedHand} hand
 * @param {Rust.Debrief} debrief
 * @param {string} verdict
 */
function row({ frames, outcome, used_ms, racer }, { own, others, difficulty }, verdict) {
  const isOwn = outcome === "solved" && !racer;
  const time = isOwn && used_ms !== null ? t("review-passed", { seconds: wholeSeconds(used_ms) }) : verdict;
  const working = own ?? others.at(0);
  const cells = [
    h("span", "mini-cards", ...frames[0].places.map((pile) => h("span", {}, pile?.value))),
    difficulty && difficultyStars(difficulty.stars),
    h("span", `verdict ${isOwn ? "good" : "bad"}`, icon(isOwn ? "tick" : "cross"), time),
    difficulty && t("review-passed", { seconds: Math.round(difficulty.seconds) }),
    working && h("span", {}, h("span", "formula", prettyFormula(working.formula)), techniqueTags(working)),
  ];
  return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
}
