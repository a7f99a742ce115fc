/** @import { QuickView } from "../../bindings.js" */
/** @import { Game } from "../registry.js" */

import { formatNumber, t } from "../../lib/words.js";
import { earnedStars } from "../../widgets/stars.js";
import { starsOn } from "../path.js";
import { cardsArt } from "./art.js";
import { findAllScreen } from "./modes/find-all.js";
import { PRACTICE_OPTIONS, practiceEditor, practiceScreen } from "./modes/practice.js";
import { quickScreen } from "./modes/quick.js";
import { RACE_OPTIONS, raceScreen, racersEditor } from "./modes/race.js";
import { ratedScreen } from "./modes/rated.js";
import { cardPath, seriesScreen } from "./modes/series.js";
import { solverScreen } from "./modes/solver.js";
import { worksheetScreen } from "./modes/worksheet.js";
import { racerNames } from "./racers.js";
import { cardsReviewer } from "./reviewer.js";

/** @type {Record<string, string>} */
const OUTCOME_SIGNS = { solved: "●", hinted: "◐", missed: "○", unseen: "○" };

/** @type {Game} */
export const cards = {
  id: "cards",
  art: cardsArt,
  modes: [
    { kind: "quick24", options: { gentle: [false, true] }, screen: quickScreen },
    { kind: "level24", path: cardPath, screen: seriesScreen },
    { kind: "rated24", endless: true, screen: ratedScreen },
    { kind: "race24", options: RACE_OPTIONS, editor: racersEditor, screen: raceScreen },
    { kind: "find24", options: { many: [false, true] }, screen: findAllScreen },
    { kind: "practice24", options: PRACTICE_OPTIONS, editor: practiceEditor, screen: practiceScreen },
    ...["retry24", "drill24", "technique24"].map((kind) => ({ kind, unlisted: true, screen: seriesScreen })),
    ...["daily24", "code24"].map((kind) => ({ kind, unlisted: true, screen: quickScreen })),
  ],
  tools: [
    { kind: "solver24", screen: solverScreen },
    { kind: "worksheet24", screen: worksheetScreen },
  ],
  status(home, kind) {
    if (kind === "rated24")
      return t("status-rated24", { rating: `${home.kinds[kind].live?.game.ratings.at(-1) ?? "?"}` });
    if (kind === "level24") return t("status-stars", { count: starsOn(home, kind) });
    if (kind !== "quick24") return t(`status-${kind}`);
    /** @type {QuickView | undefined} */
    const run = home.kinds[kind].live?.game;
    const best = home.levels[this.currentTable(home)];
    if (run?.level)
      return t(best ? "status-quick-live-best" : "status-quick-live", { level: run.level, best });
    return best ? t("status-quick-best", { best }) : t("status-quick24");
  },
  tables: () =>
    ["standard", "gentle"].map((rules) => ({
      id: `quick24.${rules}`,
      label: t(`rules-${rules}`),
      note: t("scoring-quick24"),
    })),
  currentTable: (home) => (home.kinds.quick24.settings.gentle ? "quick24.gentle" : "quick24.standard"),
  codeKind: "code24",
  daily: {
    kind: "daily24",
    boast: ({ outcomes }) => outcomes.map((/** @type {string} */ how) => OUTCOME_SIGNS[how]).join(""),
  },
  describe(
    { hands, solved, hinted, score, rating, stars, scores, winner, found, total },
    { settings, is_live },
  ) {
    const [sign, withHints] = ["24", hinted > 0 && t("past-hinted", { count: hinted })];
    if (scores) {
      const won = winner !== null && t("race-winner", { name: racerNames(settings)[winner] });
      return { sign, figure: scores.join(" : "), details: [won] };
    }
    if (total) return { sign, figure: `${found} / ${total}`, details: [withHints] };
    // A run that was left before its end has no score.
    const run = score !== undefined && (is_live ? formatNumber(score) : t("unfinished"));
    const figure = stars ? earnedStars(stars) : run || (rating && `${rating}`);
    return { sign, figure, details: [t("past-hands", { solved, hands }), withHints] };
  },
  reviewer: cardsReviewer,
  measures: [
    { topic: "rating24", scale: () => ({ format: (rating) => `${Math.round(rating)}` }) },
    {
      topic: "speed24",
      scale: () => ({
        format: (seconds) => t("review-passed", { seconds: Math.round(seconds * 10) / 10 }),
        isFromZero: true,
      }),
    },
  ],
};
