// "Win in N" on the board of five in a row.

/** @import { Match, Mode } from "../../../play/types.js" */

import { h } from "../../../lib/dom.js";
import { RESULT_MS, offer } from "../../../lib/haste.js";
import { t } from "../../../lib/words.js";
import { challengeName, dailyDoneButton, isDaily, toDailies } from "../../../play/challenge.js";
import { coachCard, gameFrame, stat, statCard } from "../../../play/frame.js";
import { ideaChip } from "../../../play/idea.js";
import { levelExits, levelOf, pathStatus } from "../../../play/path.js";
import { createReplier } from "../../../play/reply.js";
import { celebrate, placingLine } from "../../../play/result.js";
import { earnedStars } from "../../../widgets/stars.js";
import { createAttempt, goalLine } from "../attempt.js";
import { mark } from "../board.js";

/** @type {Mode<"puzzlerow" | "dailyrow">} */
export const dailyPuzzle = {
  screen: puzzleScreen,
  describe: ({ wins_in, stars }) => ({
    sign: mark("black"),
    figure: earnedStars(stars),
    details: [t("win-in", { count: wins_in })],
  }),
  boast: ({ stars }) => "★".repeat(stars).padEnd(3, "☆"),
};

/** @type {Mode<"puzzlerow">} */
export const puzzle = {
  ...dailyPuzzle,
  status: pathStatus,
  pathStep: (count, before) => ({
    chapter: count === before ? null : t("win-in", { count }),
    about: t("win-in", { count }),
  }),
};

/** @param {Match<"puzzlerow" | "dailyrow">} match */
async function puzzleScreen(match) {
  const daily = isDaily(match.view);
  const exits = daily ? null : await levelExits(match, t("next-puzzle"));
  const attempt = createAttempt(match.game.size, (action) => match.act(action), draw);
  const replier = createReplier(match);
  const [movesLeft, stars] = [stat(t("moves-left")), stat(t(daily ? "score" : "stars"))];
  const next = exits?.onward() ?? dailyDoneButton();
  const coach = coachCard([...attempt.buttons, next, replier.retry]);

  function draw() {
    const { game, view } = match;
    const { isPlaying, speech } = attempt.present(game);
    movesLeft.set(game.moves_left - (game.phase === "replying" || view.over ? 1 : 0));
    stars.set(daily ? (view.result.points ?? game.points) : earnedStars(game.stars));
    next.hidden = !view.over;
    if (isPlaying) return coach.say(...speech);
    const count = game.goal.type === "win" ? game.goal.moves : 0;
    coach.say(
      view.over
        ? h("p", "level-goal", t(daily ? "practice-solved" : "puzzle-done", { stars: game.stars }))
        : goalLine(game),
      placingLine(view, false),
      game.idea && ideaChip(game.idea),
      daily && !view.over && !game.hint && h("p", "quiet small", t("daily-row-costs", { count })),
      ...speech,
      game.hint?.has_more && h("p", "quiet small", t("puzzle-show-win-cost")),
    );
  }

  match.watch((before) => {
    draw();
    replier.replyIfDue();
    attempt.follow(before, match.game, coach.node);
    if (!before || before.phase === "solved" || !match.view.over) return;
    celebrate();
    offer(coach.node, RESULT_MS);
  });

  return gameFrame(
    {
      game: "inarow",
      title: t(`mode-${match.view.mode}`),
      subtitle: challengeName(match.view) ?? t("puzzle-number", { level: levelOf(match.view) }),
      back: exits?.toPath ?? toDailies,
    },
    [attempt.area],
    [statCard(movesLeft, stars), coach.node],
  );
}
