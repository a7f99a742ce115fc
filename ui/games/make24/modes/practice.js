// 24 practice: no clock, and a hand may have no solution.

/** @import { Match, Mode } from "../../../play/types.js" */

import { h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { coachCard, stat, statCard } from "../../../play/frame.js";
import { button, goOn } from "../../../widgets/button.js";
import { numberFields } from "../../../widgets/form.js";
import { adviceOr, debriefParts } from "../coach.js";
import { make24Reviewer } from "../reviewer.js";
import { cardTable } from "../table.js";
import { describeHands, panel } from "../wording.js";

/** @typedef {Match<"practice24">} Practice */

/** @type {Mode<"practice24">} */
export const practice = {
  screen: practiceScreen,
  editor: (settings) =>
    h("div", "options", ...numberFields("practice", ["lowest", "highest", "target"], settings)),
  reviewer: make24Reviewer,
  describe: (count) => describeHands(count),
};

/** @param {Practice} match */
function practiceScreen(match) {
  const { felt, hint, frame } = cardTable(match);
  const [dealt, right] = [stat(t("hands-dealt")), stat(t("hands-right"))];
  const claim = button(t("no-solution"), () => match.act({ type: "claim_no_solution" }), { key: "N" });
  const reveal = button(t("reveal"), () => match.act({ type: "reveal" }), { key: "R" });
  const deal = button(t("deal"), () => match.act({ type: "deal" }), { key: "D" });
  const coach = coachCard([hint.node, claim, reveal, deal]);

  match.watch((before) => {
    const { phase, hand, debrief, is_junior } = match.game;
    const isPlaying = phase === "playing" || phase === "claimed_wrongly";
    const { cards, target, small_targets } = match.view.settings;
    felt.show(hand, match.game.dealt, { cards, target: small_targets ? "?" : target });
    felt.showPanel(isPlaying ? null : [phase, match.game.dealt], () => outcome(match));
    if (phase === "claimed_wrongly") felt.warn(t("practice-claimed_wrongly"));
    if (before && before.right < match.game.right) play("right");
    if (before) felt.focus();
    dealt.set(match.game.dealt);
    right.set(match.game.right);
    hint.update(isPlaying && hand);
    for (const control of [hint.node, claim, reveal, deal]) control.hidden = !isPlaying;
    claim.hidden ||= is_junior;
    const teaching = match.view.is_first && match.game.right === 0 && t("teach-make24");
    coach.say(
      ...(debrief
        ? debriefParts(debrief)
        : adviceOr(hand, teaching, t(is_junior ? "practice-tip-junior" : "practice-tip"))),
    );
  });

  const back = () => navigate("modes", { game: "make24", mode: "practice24" });
  return frame({ subtitle: t("practice-subtitle"), back }, [statCard(dealt, right), coach.node]);
}

/** @param {Practice} match */
function outcome(match) {
  const { phase, hand, debrief, is_hinted } = match.game;
  const formula = hand?.answer ?? debrief?.others[0]?.formula;
  const isRight = phase === "solved" || phase === "claimed_rightly";
  const ending = `practice-${phase}${isRight && is_hinted ? "-hinted" : ""}`;
  const title = t(phase === "revealed" && !formula ? "no-solution" : ending);
  return panel(
    { title, isRight, hand, formula },
    goOn(t("deal"), () => match.act({ type: "deal" })),
  );
}
