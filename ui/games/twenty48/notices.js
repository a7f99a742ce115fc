// What covers the board when a game is won or over.

/** @import { FreeGame } from "./types.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { dailyDoneButton, isDaily } from "../../play/challenge.js";
import { celebrate, finalScore, guestOffer, placingLine, scoresButton } from "../../play/result.js";
import { reviewMatch } from "../../play/review.js";
import { actions, button } from "../../widgets/button.js";

/**
 * @param {FreeGame} match
 * @param {boolean} justNow
 */
export function winNotice(match, justNow) {
  if (justNow) celebrate();
  return [
    h("h2", "headline", t("twenty48-won", { tile: `${match.game.winning_tile}` })),
    h("p", "quiet", t("twenty48-won-text")),
    actions(
      button(t("stop-here"), () => match.act({ type: "stop" })),
      button(t("keep-going"), () => match.act({ type: "keep_going" }), { look: "primary", first: true }),
    ),
  ];
}

/** @param {FreeGame["view"]} view */
export const restartLabel = ({ mode }) => t(mode === "2048" || mode === "timed2048" ? "new-game" : "restart");

/** @param {FreeGame} match */
function ending({ game, view }) {
  if (game.won && !view.helped) return "twenty48-over-won";
  if (!game.was_stopped) return "twenty48-over";
  return view.mode === "timed2048" ? "time-trial-over" : "twenty48-finished";
}

/** @param {FreeGame} match */
export function endNotice(match) {
  const { game, view } = match;
  return [
    h("h2", {}, t(ending(match))),
    ...finalScore(view, game.score),
    placingLine(view, true),
    view.placing && guestOffer(),
    actions(
      view.can_undo && button(t("undo"), () => match.undo()),
      view.table && !isDaily(view) && scoresButton(view),
      game.moves > 0 && button(t("review"), () => reviewMatch(view)),
      isDaily(view)
        ? dailyDoneButton()
        : button(restartLabel(view), () => match.restart(), {
            look: "primary",
            first: true,
          }),
    ),
  ];
}
