// Practice from the player's own mistakes.

/** @import { Child } from "../lib/dom.js" */
/** @import { Match } from "./match.js" */

import * as client from "../client.js";
import { gameOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { offer } from "../lib/haste.js";
import { navigate } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { button, goOn } from "../widgets/button.js";
import { attempt } from "../widgets/dialog.js";
import { coachCard, gameFrame } from "./frame.js";
import { hintStage } from "./hint.js";
import { createReplier } from "./reply.js";

/** Opens the next mistake that is due, or goes home if none is. */
export function practiseMistakes() {
  return attempt(async () => {
    const next = await client.nextMistake();
    await (next ? navigate("play", next) : navigate("home", { hasPractised: true }));
  });
}

export const nextMistakeButton = () => goOn(t("next-mistake"), practiseMistakes);

/**
 * One game's part of the screen.
 * @template Move
 * @typedef {object} DrillBoard
 * @property {HTMLElement} area
 * @property {Child} [controls]
 * @property {Child} [afterwards] Controls for once the answer is out.
 * @property {string} task
 * @property {(move: Move) => string} nameOf
 * @property {() => void} draw
 * @property {() => Promise<Child>} [explain] Adds to the answer.
 */

/**
 * @template Move
 * @param {Match<any> & { game: Rust.DrillView<unknown, Move>, act: (action: Rust.DrillAction<Move>) => unknown }} match
 * @param {DrillBoard<Move>} board
 */
export function drillScreen(match, { area, controls, afterwards, task, nameOf, draw, explain }) {
  const game = gameOf(match.view.mode);
  const replier = createReplier(match, 0);
  const reveal = button(t("show-answer"), () => match.act({ type: "reveal" }), { key: "R" });
  const next = nextMistakeButton();
  const tools = h("div", "controls whole", controls, reveal);
  const coach = coachCard([tools, afterwards, next, replier.retry]);

  function verdict() {
    const { wrong, tried, best } = match.game;
    if (match.view.computer_to_move) return t("thinking");
    if (best === null) return wrong.length > 0 && t("drill-wrong", { move: nameOf(wrong[wrong.length - 1]) });
    if (tried === null) return t("drill-answer", { best: nameOf(best) });
    return tried === best
      ? t("drill-best", { move: nameOf(tried) })
      : t("drill-good", { move: nameOf(tried), best: nameOf(best) });
  }

  match.watch(async (before) => {
    const { game: drill, view } = match;
    draw();
    [tools.hidden, next.hidden] = [view.over, !view.over];
    replier.replyIfDue();
    const said = verdict();
    const isLearnt = drill.wrong.length === 0 && drill.tried !== null;
    const speech = [
      h("p", "level-goal", task),
      said && hintStage(said),
      view.over && h("p", "quiet small", t(isLearnt ? "drill-later" : "drill-soon")),
    ];
    coach.say(...speech);
    if (before && before.tried !== null && !view.computer_to_move) play(view.over ? "right" : "wrong");
    if (!view.over) return;
    offer(coach.node);
    if (explain) coach.say(...speech, await explain());
  });
  return gameFrame({ game, title: t("drill-title"), subtitle: t(`game-${game}`) }, [area], [coach.node]);
}
