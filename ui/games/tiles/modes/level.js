// A set position with a goal.

/** @import { Home, TilesGoal, TilesLevelAction, TilesLevelView } from "../../../bindings.js" */
/** @import { Match } from "../../match.js" */
/** @import { LevelExits } from "../../path.js" */

import * as api from "../../../api.js";
import { h } from "../../../lib/dom.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { button, goOn } from "../../../widgets/button.js";
import { earnedStars } from "../../../widgets/stars.js";
import { coachCard, curtain, gameFrame, stat, statRow } from "../../frame.js";
import { hintStage } from "../../hint.js";
import { levelExits, levelPath } from "../../path.js";
import { celebrate } from "../../result.js";
import { TileBoard } from "../board.js";
import { nameOf } from "../coach.js";
import { steering } from "../steering.js";

/** @typedef {Match<TilesLevelView, TilesLevelAction>} Level */

/** @param {TilesGoal} goal */
const goalSentence = (goal) =>
  t(`goal-${goal.type}`, { ...goal, tile: "tile" in goal ? `${goal.tile}` : "" });

/** @param {Home} home */
export async function tilesPath(home) {
  const levels = (await api.tilesLevels()).map(({ grade, goal }, index, all) => ({
    chapter: grade === all[index - 1]?.grade ? null : t(`level-grade-${grade}`),
    about: goalSentence(goal),
  }));
  return levelPath(home, "level2048", levels);
}

/** @param {Level} match */
export async function levelScreen(match) {
  const { level } = match.view.settings;
  const exits = await levelExits(match, "tiles", api.tilesLevels);
  const board = new TileBoard(match.game.side);
  const cover = curtain(board.node);
  const pad = steering(board.node, (direction) => match.act({ type: "slide", direction }), match.signal);
  const [movesLeft, stars] = [stat(t("moves-left")), stat(t("stars"))];
  const hint = button(t("hint"), askForHint, { key: "T" });
  const restart = button(t("restart"), () => match.restart(), { key: "N" });
  const coach = coachCard([t("coach")], [pad, hint, restart]);

  async function askForHint() {
    await match.act({ type: "hint" });
    if (match.view.computer_to_move) await match.think(api.computerMove);
  }

  match.watch((before) => {
    const { game, view } = match;
    const [limit, two, three] = game.star_moves;
    if (before?.moves !== game.moves) board.show(game.tiles, before ? game.motions : []);
    if (before && before.moves !== game.moves) play("move");
    board.point({ best: game.hint });
    cover.show(view.over ? "over" : null, () => outcome(match, exits));
    movesLeft.set(limit - game.moves);
    stars.set(earnedStars(game.stars));
    hint.disabled = view.over || game.hint !== null || game.no_way !== null;
    coach.say(
      h("p", "level-goal", goalSentence(game.goal)),
      h("p", "quiet small", t("level-stars", { limit, two, three, hints: game.few_hints })),
      game.hint && hintStage(t("level-hint", { best: nameOf(game.hint) })),
      game.no_way !== null && hintStage(t(game.no_way ? "level-no-way" : "level-no-way-seen")),
    );
  });

  return gameFrame(
    { game: "tiles", title: t("mode-level2048"), subtitle: t("level-number", { level }), back: exits.toPath },
    [h("div", "board-area square", board.node, cover.node)],
    [h("section", "card", statRow(movesLeft, stars)), coach.node],
  );
}

/**
 * @param {Level} match
 * @param {LevelExits} exits
 */
function outcome(match, exits) {
  const { is_met, stars, moves, star_moves } = match.game;
  if (!is_met) {
    return [
      h("h2", {}, t(moves < star_moves[0] ? "tiles-over" : "out-of-moves")),
      h("p", "quiet", t("level-failed")),
      h(
        "div",
        "actions",
        button(t("all-levels"), exits.toPath),
        goOn(t("try-again"), () => match.restart()),
      ),
    ];
  }
  celebrate();
  return [
    h("h2", {}, exits.praise(stars)),
    h("p", "big-stars", earnedStars(stars)),
    h(
      "div",
      "actions",
      button(t("play-again"), () => match.restart()),
      exits.onward(),
    ),
  ];
}
