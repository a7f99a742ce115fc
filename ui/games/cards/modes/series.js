// A fixed list of hands: a level of the path, hands that were missed, or practice in one technique.

/** @import { HandAction, Home, SeriesAction, SeriesView } from "../../../bindings.js" */
/** @import { Route } from "../../../lib/navigation.js" */
/** @import { Match } from "../../match.js" */
/** @import { LevelExits } from "../../path.js" */

import * as api from "../../../api.js";
import { h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { play } from "../../../lib/sound.js";
import { formatList, t } from "../../../lib/words.js";
import { button, goOn } from "../../../widgets/button.js";
import { earnedStars } from "../../../widgets/stars.js";
import { nextMistakeButton } from "../../drill.js";
import { coachCard, gameFrame, stat, statRow } from "../../frame.js";
import { levelExits, levelPath } from "../../path.js";
import { celebrate } from "../../result.js";
import { adviceOr, debriefParts, hintButton, lessonOf } from "../coach.js";
import { Felt } from "../felt.js";
import { panel } from "../panel.js";

/** @typedef {Match<SeriesView, SeriesAction>} Series */

/** @param {Home} home */
export async function cardPath(home) {
  const levels = (await api.cardLevels()).map(({ introduces, techniques }) => ({
    chapter: introduces && t(`technique-${introduces}`),
    about: formatList(techniques.map((name) => t(`technique-${name}`))),
  }));
  return levelPath(home, "level24", levels);
}

/**
 * @param {Series} match
 * @param {{ from?: Route }} details
 */
export async function seriesScreen(match, { from }) {
  const isDrill = match.view.kind === "drill24";
  const leave = () =>
    navigate(from?.name ?? (match.view.kind === "technique24" ? "progress" : "home"), from?.details);
  /** @type {number | undefined} */
  const level = match.view.settings.level;
  const exits = level ? await levelExits(match, "cards", api.cardLevels) : null;
  /** @param {HandAction} action */
  const act = (action) => match.act({ type: "hand", action });
  const felt = new Felt(act);
  const hint = hintButton(act);
  const [progress, stars] = [stat(t("series-hand")), stat(t("stars"))];
  stars.node.hidden = !level;
  const coach = coachCard([t("coach")], [hint.node]);

  match.watch((before) => {
    const { hand, number, hands, debrief } = match.game;
    felt.show(hand, number);
    felt.showPanel(debrief && number, () =>
      outcome(match, exits, isDrill && !from ? nextMistakeButton() : goOn(t("done"), leave)),
    );
    if (before && !before.debrief && debrief)
      (match.view.over && !isDrill ? celebrate : () => play("right"))();
    if (before) felt.focus();
    progress.set(`${number} / ${hands}`);
    stars.set(earnedStars(match.game.stars));
    hint.update(hand);
    hint.node.hidden = debrief !== null;
    coach.say(...(debrief ? debriefParts(debrief) : adviceOr(hand, ...lesson(match))));
  });

  const heading = exits ? { subtitle: t("level-number", { level }), back: exits.toPath } : { back: leave };
  return gameFrame(
    { game: "cards", title: t(`mode-${match.view.kind}`), ...heading },
    [h("div", "board-area table", felt.node)],
    [!isDrill && h("section", "card", statRow(progress, stars)), coach.node],
  );
}

/** @param {Series} match */
function lesson({ game: { techniques, number }, view }) {
  if (techniques.length === 0) return [t("retry-tip")];
  const names = formatList(techniques.map((name) => t(`technique-${name}`)));
  return [
    h("h3", {}, names),
    techniques.length === 1 ? lessonOf(techniques[0]) : t("level-mixed"),
    view.is_first && number === 1 && t("teach-cards"),
  ];
}

/**
 * @param {Series} match
 * @param {LevelExits | null} exits
 * @param {Node} wayOut Of a series that is no level.
 */
function outcome(match, exits, wayOut) {
  const { hand, stars } = match.game;
  const notice = { isRight: true, hand, formula: hand?.answer };
  if (!match.view.over)
    return panel(
      { ...notice, title: t("practice-solved") },
      goOn(t("next-hand"), () => match.act({ type: "next" })),
    );
  if (!exits)
    return panel({ ...notice, title: t(match.game.hands > 1 ? "retry-done" : "practice-solved") }, wayOut);
  return panel(
    { ...notice, title: exits.praise(stars) },
    stars < 3 && button(t("play-again"), () => match.restart()),
    exits.onward(),
  );
}
