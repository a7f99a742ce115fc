// A fixed list of hands: a level of the path, hands that were missed, or practice in one technique.

/** @import { Match, Mode, PlayDetails } from "../../../play/types.js" */

import { h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { play } from "../../../lib/sound.js";
import { formatList, t } from "../../../lib/words.js";
import { nextMistakeButton } from "../../../play/drill.js";
import { coachCard, stat, statCard } from "../../../play/frame.js";
import { ideaChip } from "../../../play/idea.js";
import { levelExits, pathStatus } from "../../../play/path.js";
import { celebrate } from "../../../play/result.js";
import { button, goOn } from "../../../widgets/button.js";
import { earnedStars } from "../../../widgets/stars.js";
import { adviceOr, debriefParts, tipFor } from "../coach.js";
import { make24Reviewer } from "../reviewer.js";
import { cardTable } from "../table.js";
import { describeHands, panel } from "../wording.js";

/** @typedef {"level24" | "retry24" | "drill24" | "technique24"} SeriesMode */

/** @type {Mode<SeriesMode>} */
export const series = {
  screen: seriesScreen,
  reviewer: make24Reviewer,
  describe: (summary) => describeHands(summary, summary.stars ? earnedStars(summary.stars) : null),
};

/** @type {Mode<"level24">} */
export const level = {
  ...series,
  status: pathStatus,
  pathStep: ({ techniques }) => ({
    chapter: null,
    about: formatList(techniques.map((name) => t(`idea-${name}`))),
  }),
};

/**
 * @param {Match<SeriesMode>} match
 * @param {PlayDetails} details
 */
async function seriesScreen(match, { from }) {
  const isDrill = match.view.mode === "drill24";
  const leave = () =>
    navigate(from?.name ?? (match.view.mode === "technique24" ? "progress" : "home"), from?.details);
  const level = match.view.mode === "level24" ? match.view.settings.level : null;
  const exits = level ? await levelExits(match) : null;
  const { felt, hint, frame } = cardTable(match);
  const [progress, stars] = [stat(t("series-hand")), stat(t("stars"))];
  stars.node.hidden = !level;
  const coach = coachCard([hint.node]);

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
  return frame(heading, [!isDrill && statCard(progress, stars), coach.node]);
}

/** @param {Match<SeriesMode>} match */
function lesson({ game: { techniques, number }, view }) {
  if (techniques.length === 0) return [t("retry-tip")];
  return [
    h("div", "offers", ...techniques.map(ideaChip)),
    techniques.length === 1 ? tipFor(techniques[0]) : t("level-mixed"),
    view.is_first && number === 1 && t("teach-make24"),
  ];
}

/**
 * @param {Match<SeriesMode>} match
 * @param {import("../../../play/path.js").LevelExits | null} exits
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
