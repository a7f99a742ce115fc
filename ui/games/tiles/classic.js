// A game of 2048 for the high scores.

/** @import { TilesAction, TilesView } from "../../bindings.js" */
/** @import { Match } from "../match.js" */

import { h } from "../../lib/dom.js";
import { play } from "../../lib/sound.js";
import { formatNumber, t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { coachCard, curtain, gameFrame, stat, statRow } from "../frame.js";
import { celebrate, guestOffer, placingLine, recordLine, scoresButton } from "../result.js";
import { TileBoard } from "./board.js";
import { steering } from "./steering.js";

/** @typedef {Match<TilesView, TilesAction>} Classic */

const MOVES_TAUGHT = 20;

/** @param {Classic} match */
export function classicScreen(match) {
  const board = new TileBoard(match.game.side);
  const cover = curtain(board.node);
  const pad = steering(board.node, (direction) => match.act({ type: "slide", direction }), match.signal);
  const [score, best, moves] = [stat(t("score")), stat(t("best")), stat(t("moves"))];
  const undo = button(t("undo"), () => match.undo(), { key: "U" });
  const restart = button(t("new-game"), () => match.restart(), { key: "N" });
  const coach = coachCard([t("coach")], [pad, undo, restart]);

  match.watch((before) => {
    const { game, view } = match;
    const hasMoved = before !== null && game.moves === before.moves + 1;
    if (before?.moves !== game.moves) board.show(game.tiles, hasMoved ? game.motions : []);
    if (hasMoved) play(game.score > before.score ? "merge" : "move");
    if (view.over) cover.show("over", () => endNotice(match));
    else cover.show(game.asks_to_go_on ? "won" : null, () => winNotice(match, hasMoved));
    score.set(game.score);
    best.set(Math.max(view.best ?? 0, view.helped ? 0 : game.score));
    moves.set(game.moves);
    undo.disabled = !view.can_undo;
    const banked = view.over ? null : (view.left_behind ?? view.placing);
    coach.say(advice(match), banked?.is_own_best && recordLine(banked));
    if (!before && view.left_behind?.is_own_best) celebrate();
  });

  const subtitle = t("four-chance", { chance: match.view.settings.four_in });
  return gameFrame(
    { game: "tiles", title: t("mode-2048"), subtitle },
    [h("div", "board-area square", board.node, cover.node)],
    [h("section", "card", statRow(score, best, moves)), coach.node],
  );
}

/** @param {Classic} match */
function advice({ game, view }) {
  if (view.over) return t("tiles-after");
  if (view.left_behind) return t("tiles-left-behind", view.left_behind);
  if (view.helped) return t("tiles-helped", { points: view.placing?.points ?? 0 });
  return t(view.is_first && game.moves < MOVES_TAUGHT ? "teach-2048" : "tiles-tip");
}

/**
 * @param {Classic} match
 * @param {boolean} justNow
 */
function winNotice(match, justNow) {
  if (justNow) celebrate();
  return [
    h("h2", "headline", t("tiles-won")),
    h("p", "quiet", t("tiles-won-text")),
    h(
      "div",
      "actions",
      button(t("stop-here"), () => match.act({ type: "stop" })),
      button(t("keep-going"), () => match.act({ type: "keep_going" }), { look: "primary", first: true }),
    ),
  ];
}

/** @param {Classic} match */
function endNotice(match) {
  return [
    h("h2", {}, t(match.game.won ? "tiles-over-won" : "tiles-over")),
    h("p", "big-score", formatNumber(match.game.score)),
    placingLine(match.view, true),
    guestOffer(),
    h(
      "div",
      "actions",
      scoresButton(match.view),
      button(t("new-game"), () => match.restart(), { look: "primary", first: true }),
    ),
  ];
}
