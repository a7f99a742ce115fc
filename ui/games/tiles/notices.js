// What covers the board when a game is won or over.

/** @import { TilesAction, TilesView } from "../../bindings.js" */
/** @import { Match } from "../match.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { dailyDoneButton, isDaily } from "../challenge.js";
import { guestOffer } from "../guest-offer.js";
import { celebrate, finalScore, placingLine, scoresButton } from "../result.js";
import { reviewMatch } from "../review.js";

/**
 * @param {Match<TilesView, TilesAction>} match
 * @param {boolean} justNow
 */
export function winNotice(match, justNow) {
  if (justNow) celebrate();
  return [
    h("h2", "headline", t("tiles-won", { tile: `${match.game.winning_tile}` })),
    h("p", "quiet", t("tiles-won-text")),
    h(
      "div",
      "actions",
      button(t("stop-here"), () => match.act({ type: "stop" })),
      button(t("keep-going"), () => match.act({ type: "keep_going" }), { look: "primary", first: true }),
    ),
  ];
}

/** @param {Match<TilesView, TilesAction>} match */
export function endNotice(match) {
  const { game, view } = match;
  return [
    h(
      "h2",
      {},
      t(game.won && !view.helped ? "tiles-over-won" : game.was_stopped ? "tiles-finished" : "tiles-over"),
    ),
    ...finalScore(view, game.score),
    placingLine(view, true),
    view.placing && guestOffer(),
    h(
      "div",
      "actions",
      view.can_undo && button(t("undo"), () => match.undo()),
      view.table && !isDaily(view) && scoresButton(view),
      game.moves > 0 && button(t("review"), () => reviewMatch(view)),
      isDaily(view)
        ? dailyDoneButton()
        : button(t(view.kind === "2048" ? "new-game" : "restart"), () => match.restart(), {
            look: "primary",
            first: true,
          }),
    ),
  ];
}
