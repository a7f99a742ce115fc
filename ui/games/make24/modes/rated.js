// Rated puzzles: hands at the player's own level.

/** @import { Match, Mode } from "../../../play/types.js" */

import { fill, h, whenChanged } from "../../../lib/dom.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { coachCard, curtain, pauseNotice, stat, statRow } from "../../../play/frame.js";
import { button, goOn } from "../../../widgets/button.js";
import { sparkline } from "../../../widgets/sparkline.js";
import { adviceOr, debriefParts } from "../coach.js";
import { make24Reviewer } from "../reviewer.js";
import { cardTable } from "../table.js";
import { describeHands, panel } from "../wording.js";

/** @typedef {Match<"rated24">} Rated */

/** @type {Mode<"rated24">} */
export const rated = {
  screen: ratedScreen,
  reviewer: make24Reviewer,
  describe: (summary) => describeHands(summary, summary.rating),
  status: ({ live }) => t("status-rated24", { rating: `${live?.game.ratings.at(-1) ?? "?"}` }),
};

/** @param {Rated} match */
function ratedScreen(match) {
  const { felt, hint, frame } = cardTable(match);
  const cover = curtain(felt.node);
  const [rating, solved, seconds] = [stat(t("rating")), stat(t("rated-solved")), stat(t("rated-seconds"))];
  const trend = h("div");
  const reveal = button(t("reveal"), () => match.act({ type: "reveal" }), { key: "R" });
  const pause = button(t("pause"), () => match.send({ type: "pause" }), { key: "Escape" });
  const coach = coachCard([hint.node, reveal, pause]);
  const [whenRatingsChange, whenPauseChanges] = [whenChanged(), whenChanged()];

  match.watch((before) => {
    const { game, view, isPaused } = match;
    const { hand, debrief, first_try, ratings } = game;
    const isBetweenHands = debrief !== null || game.dealt === 0;
    felt.show(hand, game.dealt);
    felt.showPanel(isBetweenHands ? game.dealt : null, () => outcome(match));
    cover.show(isPaused ? "paused" : null, () => pauseNotice(match));
    whenPauseChanges([isPaused, hand?.advice], () => felt.focus());
    if (before && !before.debrief && hand?.answer) play("right");

    rating.set(`${ratings.at(-1)}${game.is_provisional ? "?" : ""}`);
    solved.set(game.solved);
    seconds.set(Math.ceil((game.limit_ms - (game.used_ms ?? view.clock?.used_ms ?? 0)) / 1000));
    whenRatingsChange(ratings, () => fill(trend, ratings.length > 1 && sparkline(ratings)));
    hint.update(hand);
    reveal.disabled = pause.disabled = isPaused;
    hint.node.hidden = reveal.hidden = isBetweenHands;
    pause.hidden = view.clock === null;
    const verdict =
      first_try && h("p", "aside", t(`first-try-${first_try}`, { change: lastChange(ratings) }));
    const tip = !first_try && t(game.is_provisional ? "rated-provisional" : "rated-tip");
    coach.say(verdict, ...(debrief ? debriefParts(debrief) : adviceOr(hand, tip)));
  });

  return frame(
    { subtitle: t("rated-subtitle") },
    [h("section", "card", statRow(rating, solved, seconds), trend), coach.node],
    cover.node,
  );
}

/** @param {number[]} ratings */
function lastChange(ratings) {
  const [before, after] = ratings.slice(-2);
  return after < before ? `−${before - after}` : `+${after - before}`;
}

/** @param {Rated} match */
function outcome(match) {
  const { hand, debrief } = match.game;
  const next = () => match.act({ type: "next" });
  if (!debrief) return panel({ title: t("practice-undealt") }, goOn(t("deal"), next));
  const isRight = debrief.own !== null;
  const formula = (debrief.own ?? debrief.others[0]).formula;
  return panel(
    { title: t(isRight ? "practice-solved" : "practice-revealed"), isRight, hand, formula },
    goOn(t("next-hand"), next),
  );
}
