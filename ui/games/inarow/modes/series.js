// Puzzles one after another: at the player's own level, or a few of one idea.

/** @import { Match, Mode, PlayDetails } from "../../../play/types.js" */

import { fill, h, whenChanged } from "../../../lib/dom.js";
import { RESULT_MS, offer } from "../../../lib/haste.js";
import { navigate } from "../../../lib/navigation.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { coachCard, gameFrame, stat, statRow } from "../../../play/frame.js";
import { ideaChip } from "../../../play/idea.js";
import { createReplier } from "../../../play/reply.js";
import { celebrate } from "../../../play/result.js";
import { button, goOn } from "../../../widgets/button.js";
import { sparkline } from "../../../widgets/sparkline.js";
import { createAttempt, goalLine } from "../attempt.js";
import { mark } from "../board.js";

/** @type {Mode<"ratedrow" | "idearow">} */
export const oneIdea = {
  screen: seriesScreen,
  describe: ({ puzzles, solved, rating }) => ({
    sign: mark("black"),
    figure: rating,
    details: [t("past-hands", { solved, hands: puzzles })],
  }),
};

/** @type {Mode<"ratedrow">} */
export const rated = {
  ...oneIdea,
  startsAtOnce: true,
  status: ({ live }) => t("status-ratedrow", { rating: `${live?.game.ratings.at(-1) ?? "?"}` }),
};

/**
 * @param {Match<"ratedrow" | "idearow">} match
 * @param {PlayDetails} details
 */
async function seriesScreen(match, { from }) {
  // An imported log may end before its first puzzle.
  if (!match.game.puzzle) await match.act({ type: "next" });
  const { mode } = match.view;
  const isRated = mode === "ratedrow";
  const puzzleOf = () => /** @type {Rust.InarowAttemptView} */ (match.game.puzzle);
  const attempt = createAttempt(puzzleOf().size, (action) => match.act({ type: "puzzle", action }), draw);
  const replier = createReplier(match);
  const [first, solved] = [stat(t(isRated ? "rating" : "series-puzzle")), stat(t("series-solved"))];
  const [trend, whenRatingsChange] = [h("div"), whenChanged()];
  const back = () => navigate(from?.name ?? "home", from?.details);
  const next = goOn(t("next-puzzle"), () => match.act({ type: "next" }));
  const skip = button(t("series-skip"), () => match.act({ type: "next" }), { key: "N" });
  const again = button(t("series-again"), () => match.restart(), { key: "N" });
  const done = goOn(t("series-done"), back);
  const coach = coachCard([...attempt.buttons, skip, next, again, done, replier.retry]);

  function draw() {
    const [{ game, view }, puzzle] = [match, puzzleOf()];
    const { isPlaying, speech } = attempt.present(puzzle);
    const isSolved = puzzle.phase === "solved";
    const rating = `${game.ratings.at(-1)}${game.is_provisional ? "?" : ""}`;
    first.set(isRated ? rating : `${game.dealt} / ${game.length}`);
    solved.set(game.solved);
    whenRatingsChange(game.ratings, () =>
      fill(trend, isRated && game.ratings.length > 1 && sparkline(game.ratings)),
    );
    [next.hidden, skip.hidden] = [!game.can_go_on || !isSolved, !game.can_go_on || isSolved || isPlaying];
    again.hidden = done.hidden = !view.over;
    if (isPlaying) return coach.say(...speech);
    const change = lastChange(game.ratings);
    const hasRoom = !puzzle.hint || puzzle.hint.steps === 1;
    const isNew = puzzle.moves.length === puzzle.given && !puzzle.hint && !game.first_try;
    coach.say(
      isSolved ? h("p", "level-goal", t(`series-solved-${puzzle.goal.type}`)) : goalLine(puzzle),
      isRated &&
        hasRoom &&
        game.first_try &&
        h("p", "aside", t(`series-first-try-${game.first_try}`, { change })),
      (isSolved || isNew) && game.idea && ideaChip(game.idea),
      ...speech,
      isRated && isNew && h("p", "quiet small", t(game.is_provisional ? "series-provisional" : "series-tip")),
      view.over && t("series-result", { solved: game.solved, count: game.dealt }),
    );
  }

  match.watch((before) => {
    draw();
    replier.replyIfDue();
    attempt.follow(before?.puzzle, puzzleOf(), coach.node);
    if (!before || before.puzzle?.phase === "solved" || puzzleOf().phase !== "solved") return;
    if (match.view.over) celebrate();
    else play("right");
    offer(coach.node, match.view.over ? RESULT_MS : undefined);
  });

  const { idea } = match.game;
  return gameFrame(
    {
      game: "inarow",
      title: t(`mode-${mode}`),
      subtitle: t(isRated ? "rated-subtitle" : `idea-${idea}`),
      back,
    },
    [attempt.area],
    [h("section", "card", statRow(first, solved), trend), coach.node],
  );
}

/** @param {number[]} ratings */
function lastChange(ratings) {
  const [before, after] = ratings.slice(-2);
  return after < before ? `−${before - after}` : `+${after - before}`;
}
