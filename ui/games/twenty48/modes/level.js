// A set position with a goal.

/** @import { Match, Mode } from "../../../play/types.js" */

import * as client from "../../../client.js";
import { h } from "../../../lib/dom.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { coachCard, curtain, gameFrame, stat, statCard } from "../../../play/frame.js";
import { hintStage } from "../../../play/hint.js";
import { levelExits, pathStatus } from "../../../play/path.js";
import { celebrate } from "../../../play/result.js";
import { actions, button, goOn } from "../../../widgets/button.js";
import { earnedStars } from "../../../widgets/stars.js";
import { TileBoard, tileSwatch } from "../board.js";
import { aimSentence, lessonNote, nameOf } from "../coach.js";
import { steering } from "../steering.js";

/** @typedef {Match<"level2048">} Level */

/** @type {Mode<"level2048">} */
export const level = {
  screen: levelScreen,
  describe: ({ moves, tile, stars }) => ({
    sign: tileSwatch(tile),
    figure: earnedStars(stars),
    details: [t("move-count", { count: moves })],
  }),
  status: pathStatus,
  pathStep: ({ grade, goal }, before) => ({
    chapter: grade === before?.grade ? null : t(`level-grade-${grade}`),
    about: goalSentence(goal),
  }),
};

/** @param {Rust.Twenty48Goal} goal */
const goalSentence = (goal) =>
  t(`goal-${goal.type}`, { ...goal, tile: "tile" in goal ? `${goal.tile}` : "" });

/**
 * @param {Rust.Direction} best
 * @param {Rust.Twenty48LevelView} game
 */
const levelHint = (best, { aim, avoid }) =>
  lessonNote(
    h("strong", {}, t("level-hint", { best: nameOf(best) })),
    aim?.idea,
    aim && aimSentence(aim, best, true),
    avoid && t("level-avoid", { worse: nameOf(avoid) }),
  );

/** @param {Level} match */
async function levelScreen(match) {
  const { level } = match.view.settings;
  const exits = await levelExits(match);
  const board = new TileBoard(match.game.side);
  const cover = curtain(board.node);
  const pad = steering(board.node, (direction) => match.act({ type: "slide", direction }), match.signal);
  const [movesLeft, stars] = [stat(t("moves-left")), stat(t("stars"))];
  const hint = button(t("hint"), askForHint, { key: "T" });
  const restart = button(t("restart"), () => match.restart(), { key: "N" });
  const coach = coachCard([pad, hint, restart]);

  async function askForHint() {
    await match.act({ type: "hint" });
    if (match.view.computer_to_move) await match.think(client.computerMove);
  }

  match.watch((before) => {
    const { game, view } = match;
    const [limit, two, three] = game.star_moves;
    if (before?.moves !== game.moves) board.show(game.tiles, before ? game.motions : []);
    if (before && before.moves !== game.moves) play("move");
    board.point({ best: game.hint, worse: game.avoid, cells: game.aim?.cells });
    cover.show(view.over ? "over" : null, () => outcome(match, exits));
    movesLeft.set(limit - game.moves);
    stars.set(earnedStars(game.stars));
    hint.disabled = view.over || game.hint !== null || game.no_way !== null;
    coach.say(
      h("p", "level-goal", goalSentence(game.goal)),
      h("p", "quiet small", t("level-stars", { limit, two, three, hints: game.few_hints })),
      game.hint && levelHint(game.hint, game),
      game.no_way !== null && hintStage(t(game.no_way ? "level-no-way" : "level-no-way-seen")),
    );
  });

  return gameFrame(
    {
      game: "twenty48",
      title: t("mode-level2048"),
      subtitle: t("level-number", { level }),
      back: exits.toPath,
    },
    [h("div", "board-area square", board.node, cover.node)],
    [statCard(movesLeft, stars), coach.node],
  );
}

/**
 * @param {Level} match
 * @param {import("../../../play/path.js").LevelExits} exits
 */
function outcome(match, exits) {
  const { is_met, stars, moves, star_moves } = match.game;
  if (!is_met) {
    return [
      h("h2", {}, t(moves < star_moves[0] ? "twenty48-over" : "out-of-moves")),
      h("p", "quiet", t("level-failed")),
      actions(
        button(t("all-levels"), exits.toPath),
        goOn(t("try-again"), () => match.restart()),
      ),
    ];
  }
  celebrate();
  return [
    h("h2", {}, exits.praise(stars)),
    h("p", "big-stars", earnedStars(stars)),
    actions(
      button(t("play-again"), () => match.restart()),
      exits.onward(),
    ),
  ];
}
