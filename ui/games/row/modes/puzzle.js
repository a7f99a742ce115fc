// "Win in N" on the board of five in a row.

/** @import { Home, RowPuzzleAction, RowPuzzleView } from "../../../bindings.js" */
/** @import { Match } from "../../match.js" */

import * as api from "../../../api.js";
import { focusFirst, h } from "../../../lib/dom.js";
import { RESULT_MS, offer } from "../../../lib/haste.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { button, goOn } from "../../../widgets/button.js";
import { earnedStars } from "../../../widgets/stars.js";
import { challengeName, dailyDoneButton, isDaily, toDailies } from "../../challenge.js";
import { coachCard, gameFrame, stat, statRow } from "../../frame.js";
import { hintStage } from "../../hint.js";
import { levelExits, levelPath } from "../../path.js";
import { createReplier } from "../../reply.js";
import { celebrate, placingLine } from "../../result.js";
import { RowBoard, boardArea, cellName } from "../board.js";

/** @param {Home} home */
export async function puzzlePath(home) {
  const levels = (await api.rowPuzzles()).map((count, index, all) => {
    const about = t("win-in", { count });
    return { chapter: count === all[index - 1] ? null : about, about, isAlwaysOpen: true };
  });
  return levelPath(home, "puzzlerow", levels);
}

/** @param {Match<RowPuzzleView, RowPuzzleAction>} match */
export async function puzzleScreen(match) {
  const { level } = match.view.settings;
  const daily = isDaily(match.view);
  const exits = daily ? null : await levelExits(match, "row", api.rowPuzzles, t("next-puzzle"));
  const board = new RowBoard(match.game.size, async (number) => {
    if ((await match.act({ type: "place", number: `${number}` }))?.code === "cell_taken")
      board.refuse(number);
  });
  const replier = createReplier(match);
  const [movesLeft, stars] = [stat(t("moves-left")), stat(t(daily ? "score" : "stars"))];
  const hint = button(t("hint"), () => match.act({ type: "hint" }), { key: "H" });
  const retry = goOn(t("try-again"), () => match.act({ type: "retry" }));
  const next = exits?.onward() ?? dailyDoneButton();
  const coach = coachCard([t("coach")], [hint, retry, next, replier.retry]);

  match.watch((before) => {
    const { game, view } = match;
    const { phase, size } = game;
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
      !view.over && t(`puzzle-${phase}`, { cell: cellName(size, game.moves.at(-1) ?? 0) }),
      game.hint !== null && hintStage(t("row-hint-move", { cell: cellName(size, game.hint) })),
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
      game: "row",
      title: t(`mode-${match.view.kind}`),
      subtitle: challengeName(match.view.settings) ?? t("puzzle-number", { level }),
      back: exits?.toPath ?? toDailies,
    },
    [boardArea(board)],
    [h("section", "card", statRow(movesLeft, stars)), coach.node],
  );
}
