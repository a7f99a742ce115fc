// "Win in N" on the board of five in a row.

/** @import { Match, Mode } from "../../../play/types.js" */

import { focusFirst, h } from "../../../lib/dom.js";
import { RESULT_MS, offer } from "../../../lib/haste.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { challengeName, dailyDoneButton, isDaily, toDailies } from "../../../play/challenge.js";
import { coachCard, gameFrame, stat, statCard } from "../../../play/frame.js";
import { hintStage } from "../../../play/hint.js";
import { levelExits, levelOf, pathStatus } from "../../../play/path.js";
import { createReplier } from "../../../play/reply.js";
import { celebrate, placingLine } from "../../../play/result.js";
import { button, goOn } from "../../../widgets/button.js";
import { earnedStars } from "../../../widgets/stars.js";
import { InarowBoard, boardArea, cellName, mark, otherSide, shapeOf, sideName } from "../board.js";
import { inarowReviewer } from "../reviewer.js";

/** @type {Mode<"puzzlerow" | "dailyrow">} */
export const dailyPuzzle = {
  screen: puzzleScreen,
  reviewer: inarowReviewer,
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
  const board = new InarowBoard(match.game.size, async (number) => {
    if ((await match.act({ type: "place", number: `${number}` }))?.code === "cell_taken")
      board.refuse(number);
  });
  const replier = createReplier(match);
  const [movesLeft, stars] = [stat(t("moves-left")), stat(t(daily ? "score" : "stars"))];
  const hint = button(t("hint"), () => match.act({ type: "hint" }), { key: "H" });
  const retry = goOn(t("try-again"), () => match.act({ type: "retry" }));
  const next = exits?.onward() ?? dailyDoneButton();
  const coach = coachCard([hint, retry, next, replier.retry]);

  match.watch((before) => {
    const { game, view } = match;
    const { phase, size } = game;
    const [you, other] = [game.squares, otherSide(game.squares)].map((side) =>
      sideName(shapeOf(side, game.squares, size)),
    );
    const isStuck = phase === "escaped" || phase === "doubted";
    board.show(game);
    board.annotate(game.hint === null ? [] : [{ cell: game.hint, kind: "best" }]);
    board.node.inert = view.over || isStuck;
    movesLeft.set(game.moves_left - (phase === "replying" ? 1 : 0));
    stars.set(daily ? (view.result.points ?? game.points) : earnedStars(game.stars));
    [hint.hidden, retry.hidden, next.hidden] = [board.node.inert, !isStuck, !view.over];
    hint.disabled = phase !== "to_move" || game.hint !== null;
    coach.say(
      h(
        "p",
        "level-goal",
        view.over
          ? t(daily ? "practice-solved" : "puzzle-done", { stars: game.stars })
          : t("win-in", { count: game.wins_in }),
      ),
      placingLine(view, false),
      daily && !view.over && h("p", "quiet small", t("daily-row-costs", { count: game.wins_in })),
      !view.over && t(`puzzle-${phase}`, { cell: cellName(size, game.moves.at(-1) ?? 0), you, other }),
      game.hint !== null && hintStage(t("inarow-hint-move", { cell: cellName(size, game.hint) })),
    );
    replier.replyIfDue();
    if (!before || before.moves.length === game.moves.length) return;
    if (view.over) celebrate();
    else play(phase === "escaped" ? "wrong" : "move");
    if (board.node.inert) offer(coach.node, view.over ? RESULT_MS : undefined);
    else focusFirst(document);
  });

  return gameFrame(
    {
      game: "inarow",
      title: t(`mode-${match.view.mode}`),
      subtitle: challengeName(match.view) ?? t("puzzle-number", { level: levelOf(match.view) }),
      back: exits?.toPath ?? toDailies,
    },
    [boardArea(board)],
    [statCard(movesLeft, stars), coach.node],
  );
}
