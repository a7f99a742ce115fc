// A level of the path, or another go at the hands that a run missed.

/** @import { Home, SeriesAction, SeriesView } from "../../../bindings.js" */
/** @import { Match } from "../../match.js" */

import * as api from "../../../api.js";
import { fill, h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { play } from "../../../lib/sound.js";
import { formatList, t } from "../../../lib/words.js";
import { button } from "../../../widgets/button.js";
import { earnedStars } from "../../../widgets/stars.js";
import { coachCard, gameFrame, stat, statRow } from "../../frame.js";
import { levelPath } from "../../path.js";
import { celebrate } from "../../result.js";
import { adviceOr, debriefParts, hintButton } from "../coach.js";
import { Felt } from "../felt.js";
import { goOn, panel } from "../panel.js";

/** @typedef {Match<SeriesView, SeriesAction>} Series */

const toPath = () => navigate("modes", { game: "cards", kind: "level24" });

/** @param {Home} home */
export async function cardPath(home) {
  const levels = (await api.cardLevels()).map(({ introduces, techniques }) => ({
    chapter: introduces && t(`technique-${introduces}`),
    about: formatList(techniques.map((name) => t(`technique-${name}`))),
  }));
  return levelPath(home, "level24", levels);
}

/** @param {Series} match */
export async function seriesScreen(match) {
  /** @type {number | undefined} */
  const level = match.view.settings.level;
  const isLast = level === (await api.cardLevels()).length;
  const felt = new Felt((action) => match.act({ type: "hand", action }));
  const hint = hintButton((action) => match.act({ type: "hand", action }));
  const [progress, stars] = [stat(t("series-hand")), h("strong")];
  const starsStat = { node: h("div", { class: "stat", hidden: !level }, stars, h("span", {}, t("stars"))) };
  const coach = coachCard([t("coach")], [hint.node]);

  match.watch((before) => {
    const { hand, number, hands, debrief } = match.game;
    felt.show(hand, number);
    felt.showPanel(debrief && number, () => outcome(match, isLast));
    if (before && !before.debrief && debrief) (match.view.over ? celebrate : () => play("right"))();
    if (before) felt.focus();
    progress.set(`${number} / ${hands}`);
    fill(stars, earnedStars(match.game.stars));
    hint.update(hand);
    hint.node.hidden = debrief !== null;
    coach.say(...(debrief ? debriefParts(debrief) : adviceOr(hand, ...lesson(match))));
  });

  const heading = level ? { subtitle: t("level-number", { level }), back: toPath } : {};
  return gameFrame(
    { game: "cards", title: t(`mode-${match.view.kind}`), ...heading },
    [h("div", "board-area table", felt.node)],
    [h("section", "card", statRow(progress, starsStat)), coach.node],
  );
}

/** @param {Series} match */
function lesson({ game: { techniques, number }, view }) {
  if (techniques.length === 0) return [t("retry-tip")];
  const names = formatList(techniques.map((name) => t(`technique-${name}`)));
  return [
    h("h3", {}, names),
    t(techniques.length === 1 ? `lesson-${techniques[0]}` : "level-mixed"),
    view.is_first && number === 1 && t("teach-cards"),
  ];
}

/**
 * @param {Series} match
 * @param {boolean} isLast
 */
function outcome(match, isLast) {
  const { hand, stars } = match.game;
  const { level } = match.view.settings;
  const notice = { isRight: true, hand, formula: hand?.answer };
  if (!match.view.over)
    return panel(
      { ...notice, title: t("practice-solved") },
      goOn(t("next-hand"), () => match.act({ type: "next" })),
    );
  if (!level)
    return panel(
      { ...notice, title: t("retry-done") },
      goOn(t("tab-home"), () => navigate("home")),
    );
  return panel(
    { ...notice, title: t(isLast ? "path-done" : "level-done", { stars }) },
    stars < 3 && button(t("play-again"), () => match.restart()),
    isLast ? goOn(t("all-levels"), toPath) : goOn(t("next-level"), () => match.restart({ level: level + 1 })),
  );
}
