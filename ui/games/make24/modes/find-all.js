// Find them all: one hand, and each of its distinct solutions.

/** @import { Match, Mode } from "../../../play/types.js" */

import { h } from "../../../lib/dom.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { coachCard, stat, statCard } from "../../../play/frame.js";
import { celebrate } from "../../../play/result.js";
import { button, goOn } from "../../../widgets/button.js";
import { adviceOr, solutionList } from "../coach.js";
import { make24Reviewer } from "../reviewer.js";
import { cardTable } from "../table.js";
import { panel, prettyFormula } from "../wording.js";

/** @type {Mode<"find24">} */
export const findAll = {
  screen: findAllScreen,
  reviewer: make24Reviewer,
  describe: ({ found, total, hinted }) => ({
    sign: "24",
    figure: `${found} / ${total}`,
    details: [hinted > 0 && t("past-hinted", { count: hinted })],
  }),
};

/** @param {Match<"find24">} match */
function findAllScreen(match) {
  const { felt, hint, frame } = cardTable(match);
  const progress = stat(t("found"));
  const reveal = button(t("reveal-rest"), () => match.act({ type: "reveal" }), { key: "R" });
  const coach = coachCard([hint.node, reveal]);

  match.watch((before) => {
    const { hand, found, total, missed, repeat, answers, hinted } = match.game;
    const { over } = match.view;
    const isComplete = found.length >= total;
    const ending = !isComplete ? "found-some" : hinted > 0 ? "found-with-hints" : "found-all";
    const title = t(ending, { found: found.length, total, count: hinted });
    felt.show(hand, match.view.id);
    felt.showPanel(over ? "over" : null, () =>
      panel(
        { title, isRight: isComplete },
        goOn(t("next-hand"), () => match.restart()),
      ),
    );
    if (before && before.answers < answers) {
      felt.clear();
      if (repeat)
        felt.warn(
          t(repeat.formula === found[repeat.same_as].formula ? "found-already" : "same-idea", {
            formula: prettyFormula(repeat.formula),
            other: prettyFormula(found[repeat.same_as].formula),
          }),
        );
      else if (isComplete) (hinted > 0 ? () => play("right") : celebrate)();
      else {
        felt.say(t("new-idea", { count: total - found.length }));
        play("right");
      }
    }
    if (before) felt.focus();
    progress.set(`${found.length} / ${total}`);
    hint.update(hand);
    hint.node.hidden = reveal.hidden = over;
    const isSpent = hand?.advice?.code === "dead_end";
    coach.say(
      ...(isSpent
        ? [h("p", "aside", t("find-dead-end"))]
        : adviceOr(hand, found.length === 0 && !over && t("find-tip", { total }))),
      found.length > 0 && h("h3", {}, t("found")),
      found.length > 0 && solutionList(found),
      missed.length > 0 && h("h3", {}, t("not-found")),
      missed.length > 0 && solutionList(missed),
    );
  });

  return frame({}, [statCard(progress), coach.node]);
}
