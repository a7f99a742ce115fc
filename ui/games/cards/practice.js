// 24 practice: no clock, and a hand may have no solution.

/** @import { PracticeAction, PracticeView } from "../../bindings.js" */
/** @import { Match } from "../match.js" */

import { h } from "../../lib/dom.js";
import { navigate } from "../../lib/navigation.js";
import { play } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { icon } from "../../widgets/icons.js";
import { coachCard, gameFrame, stat, statRow } from "../frame.js";
import { Felt } from "./felt.js";
import { equation, prettyFormula } from "./wording.js";

/** @typedef {Match<PracticeView, PracticeAction>} Practice */

/** @param {Practice} match */
export function practiceScreen(match) {
  const felt = new Felt((action) => match.act({ type: "hand", action }));
  const [dealt, right] = [stat(t("hands-dealt")), stat(t("hands-right"))];
  const claim = button(t("no-solution"), () => match.act({ type: "claim_no_solution" }), { key: "N" });
  const reveal = button(t("reveal"), () => match.act({ type: "reveal" }), { key: "S" });
  const deal = button(t("deal"), () => match.act({ type: "deal" }), { key: "D" });
  const options = button(t("options"), () => navigate("modes", { game: "cards", kind: match.view.kind }));
  const coach = coachCard([t("coach")], [claim, reveal, deal, options]);

  match.watch((before) => {
    const { phase, hand } = match.game;
    const isPlaying = phase === "playing" || phase === "claimed_wrongly";
    felt.show(hand, match.game.dealt);
    felt.showPanel(isPlaying ? null : [phase, match.game.dealt], () => panel(match));
    if (phase === "claimed_wrongly") felt.warn(t("practice-claimed_wrongly"));
    if (before && before.right < match.game.right) play("right");
    if (before) felt.focus();
    dealt.set(match.game.dealt);
    right.set(match.game.right);
    claim.disabled = reveal.disabled = !isPlaying;
    coach.say(...advice(match));
  });

  return gameFrame(
    { game: "cards", title: t("mode-practice24"), subtitle: t("practice-subtitle") },
    [h("div", "board-area table", felt.node)],
    [h("section", "card", statRow(dealt, right)), coach.node],
  );
}

/** @param {Practice} match */
function advice({ game: { solutions, right }, view }) {
  if (!solutions) return [view.is_first && right === 0 && t("teach-cards"), t("practice-tip")];
  if (solutions.length === 0) return [t("no-solution-text")];
  const list = h("ol", "solutions", ...solutions.map((formula) => h("li", {}, prettyFormula(formula))));
  return [t("solution-count", { count: solutions.length }), list];
}

/** @param {Practice} match */
function panel(match) {
  const { phase, hand, solutions } = match.game;
  const formula = hand?.answer ?? solutions?.[0];
  const title = phase === "revealed" && !formula ? t("no-solution") : t(`practice-${phase}`);
  const deal = () => match.act({ type: "deal" });
  return [
    h("h2", {}, (phase === "solved" || phase === "claimed_rightly") && icon("tick"), title),
    hand && formula && equation(formula, hand.target),
    h("div", "actions", button(t("deal"), deal, { look: "primary", key: "Enter", first: true })),
  ];
}
