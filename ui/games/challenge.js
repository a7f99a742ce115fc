// What a daily challenge and a code add to an ordinary game.

/** @import { MatchView } from "../bindings.js" */
/** @import { Game } from "./registry.js" */

import { navigate } from "../lib/navigation.js";
import { formatDay, t } from "../lib/words.js";
import { button } from "../widgets/button.js";

/** @param {MatchView} view */
export const isDaily = ({ settings }) => "day" in settings;

/**
 * Its day or its code, or `null` for an ordinary game.
 * @param {{ day?: string, code?: string }} settings
 */
export const challengeName = ({ day, code }) =>
  day ? formatDay(day) : code ? t("code-name", { code }) : null;

export const toDailies = () => navigate("daily");

/**
 * The page that a challenge was begun from, or `null` for an ordinary game.
 * @param {MatchView} view
 */
export const challengePage = ({ settings: { day, code } }) =>
  code ? { name: "code", details: { code } } : day ? { name: "daily" } : null;

/**
 * The part of a screen's heading that leads back from a challenge.
 * @param {MatchView} view
 */
export function challengeHeading(view) {
  const page = challengePage(view);
  return page ? { back: () => navigate(page.name, page.details) } : {};
}

export const dailyDoneButton = () => button(t("daily-results"), toDailies, { look: "primary", first: true });

/**
 * A few lines to send to a friend. They give away no card, tile or move.
 * @param {Game} game
 * @param {string} day
 * @param {import("../bindings.js").DailyStanding} standing
 */
export function shareText(game, day, { today, streak }) {
  const { counted, points, is_helped } = today?.result ?? {};
  return [
    `${t("app-name")} · ${t(`mode-${game.daily.kind}`)} · ${day}`,
    [counted && game.daily.boast(counted), t("points", { count: points ?? 0 }), is_helped && t("before-help")]
      .filter(Boolean)
      .join(" · "),
    t("day-streak", { count: streak }),
  ].join("\n");
}
