// 24 practice: no clock, and a hand may have no solution.

/** @import { PracticeAction, PracticeSettings, PracticeView } from "../../../bindings.js" */
/** @import { Match } from "../../match.js" */

import { h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { button, goOn } from "../../../widgets/button.js";
import { numberField } from "../../../widgets/form.js";
import { coachCard, gameFrame, stat, statRow } from "../../frame.js";
import { adviceOr, debriefParts, hintButton } from "../coach.js";
import { Felt } from "../felt.js";
import { panel } from "../panel.js";

/** @typedef {Match<PracticeView, PracticeAction>} Practice */

export const PRACTICE_OPTIONS = { cards: [4, 5], ace_high: [false, true], whole: [false, true] };

/** @param {PracticeSettings} settings */
export function practiceEditor(settings) {
  const fields = /** @type {const} */ (["lowest", "highest", "target"]).map((name) =>
    numberField(t(`practice-${name}`), name, settings[name], (value) => (settings[name] = value)),
  );
  return h("div", "options", ...fields);
}

/** @param {Practice} match */
export function practiceScreen(match) {
  const felt = new Felt((action) => match.act({ type: "hand", action }));
  const hint = hintButton((action) => match.act({ type: "hand", action }));
  const [dealt, right] = [stat(t("hands-dealt")), stat(t("hands-right"))];
  const claim = button(t("no-solution"), () => match.act({ type: "claim_no_solution" }), { key: "N" });
  const reveal = button(t("reveal"), () => match.act({ type: "reveal" }), { key: "R" });
  const deal = button(t("deal"), () => match.act({ type: "deal" }), { key: "D" });
  const coach = coachCard([t("coach")], [hint.node, claim, reveal, deal]);

  match.watch((before) => {
    const { phase, hand, debrief } = match.game;
    const isPlaying = phase === "playing" || phase === "claimed_wrongly";
    felt.show(hand, match.game.dealt, match.view.settings);
    felt.showPanel(isPlaying ? null : [phase, match.game.dealt], () => outcome(match));
    if (phase === "claimed_wrongly") felt.warn(t("practice-claimed_wrongly"));
    if (before && before.right < match.game.right) play("right");
    if (before) felt.focus();
    dealt.set(match.game.dealt);
    right.set(match.game.right);
    hint.update(isPlaying && hand);
    for (const control of [hint.node, claim, reveal, deal]) control.hidden = !isPlaying;
    const teaching = match.view.is_first && match.game.right === 0 && t("teach-cards");
    coach.say(...(debrief ? debriefParts(debrief) : adviceOr(hand, teaching, t("practice-tip"))));
  });

  const back = () => navigate("modes", { game: "cards", kind: "practice24" });
  return gameFrame(
    { game: "cards", title: t("mode-practice24"), subtitle: t("practice-subtitle"), back },
    [h("div", "board-area table", felt.node)],
    [h("section", "card", statRow(dealt, right)), coach.node],
  );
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
