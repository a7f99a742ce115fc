// Looks back at each hand of a Quick 24 run.

/** @import { QuickAction, QuickView, RoundReview } from "../../bindings.js" */
/** @import { Match } from "../match.js" */

import { h } from "../../lib/dom.js";
import { navigate } from "../../lib/navigation.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { dialog } from "../../widgets/dialog.js";
import { icon } from "../../widgets/icons.js";
import { difficultyStars } from "../../widgets/stars.js";
import { techniqueTags } from "./coach.js";
import { prettyFormula } from "./wording.js";

/** @param {Match<QuickView, QuickAction>} match */
export function showReview(match) {
  const { review } = match.game;
  // Or the next hand could be dealt behind the review.
  if (match.view.clock) match.send({ type: "pause" });
  const missed = review.filter(({ result, hinted }) => hinted || result.how !== "passed");
  const settings = { hands: missed.map(({ cards }) => cards), whole: match.game.is_gentle };
  const retry = () => navigate("play", { kind: "retry24", settings });
  const columns = [
    t("review-cards"),
    t("difficulty"),
    t("review-time"),
    t("review-typical"),
    t("review-solution"),
  ];
  const head = h("thead", {}, h("tr", {}, ...columns.map((column) => h("th", {}, column))));
  dialog(
    t("review-title"),
    (close) => [
      h(
        "div",
        { class: "scrolls review-scroll", tabindex: 0 },
        h("table", "review", head, h("tbody", {}, ...review.map(row))),
      ),
      h("p", "quiet small", t("review-typical-note")),
      h(
        "div",
        "actions",
        button(t("close"), close, { first: true }),
        missed.length > 0 && button(t("retry-missed", { count: missed.length }), retry, { look: "primary" }),
      ),
    ],
    "wide",
  );
}

/** @param {RoundReview} round */
function row({ cards, result, hinted, working, difficulty }) {
  const isOwn = result.how === "passed" && !hinted;
  const time = hinted
    ? t("review-hinted")
    : t(`review-${result.how}`, { seconds: Math.max(1, Math.round(result.used_ms / 1000)) });
  const cells = [
    h("span", "mini-cards", ...cards.map(({ rank }) => h("span", {}, rank))),
    difficulty && difficultyStars(difficulty.stars),
    h("span", `verdict ${isOwn ? "good" : "bad"}`, icon(isOwn ? "tick" : "cross"), time),
    difficulty && t("review-passed", { seconds: Math.round(difficulty.seconds) }),
    h("span", {}, h("span", "formula", prettyFormula(working.formula)), techniqueTags(working)),
  ];
  return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
}
