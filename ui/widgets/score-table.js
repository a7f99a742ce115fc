/** @import { Period } from "../bindings.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { ScoreTable } from "../games/registry.js" */

import * as api from "../api.js";
import { openReview } from "../games/review.js";
import { h } from "../lib/dom.js";
import { shownName } from "../lib/player.js";
import { formatDate, formatNumber, t } from "../lib/words.js";
import { avatar } from "./avatar.js";
import { icon } from "./icons.js";

/**
 * A table of either sort as rows of text, best first.
 * @typedef {{ id: number, rank: number, name: string, headline: string, cells: string[], badge: string | false }} Standing
 * @param {ScoreTable} table
 * @param {Period} period
 * @returns {Promise<{ columns: string[], rows: Standing[], unreadable: number }>}
 */
export async function standings(table, period = "all") {
  if (table.tallied) {
    const { rows, unreadable } = await api.tallies(table.id, period);
    return {
      columns: [t("wins"), t("draws"), t("losses"), t("best-streak")],
      rows: rows.map((row, index) => ({
        id: row.match_id,
        rank: index + 1,
        name: row.name,
        headline: row.best_streak > 0 ? t("streak-of", { count: row.best_streak }) : "",
        cells: [row.wins, row.draws, row.losses, row.best_streak].map(formatNumber),
        badge: row.is_own && t("you"),
      })),
      unreadable,
    };
  }
  const { rows, unreadable } = await api.highScores(table.id, period);
  return {
    columns: [t("score"), t("date")],
    rows: rows.map((row) => ({
      id: row.match_id,
      rank: row.rank,
      name: row.name,
      headline: formatNumber(row.points),
      cells: [formatNumber(row.points), formatDate(row.scored_at)],
      badge: row.is_own_best && t("your-best"),
    })),
    unreadable,
  };
}

/**
 * A row opens its game, or the player's latest in a table of wins.
 * @param {ScoreTable} table
 * @param {Period} period
 * @param {import("../lib/navigation.js").Route} [from] Where a review leads back to.
 */
export async function scoreTable(table, period, from) {
  const { columns, rows, unreadable } = await standings(table, period);
  /** @type {(tag: "th" | "td", cells: Child[]) => HTMLElement[]} */
  const line = (tag, cells) => cells.map((cell) => h(tag, {}, cell));
  const lines = rows.map(({ id, rank, name, cells, badge }) => {
    const label = t(table.tallied ? "review-latest-of" : "review-game-of", { name: shownName(name) });
    const open = h(
      "button",
      { class: "open", "data-review": id, "aria-label": label, title: label },
      icon("play"),
    );
    const who = h(
      "span",
      "who",
      avatar(name),
      h("span", "name", shownName(name)),
      badge && h("span", "badge", badge),
    );
    return h(
      "tr",
      { class: badge && "own", onclick: () => openReview(id, from) },
      ...line("td", [medal(rank), who, ...cells, open]),
    );
  });
  return h(
    "div",
    "stack",
    rows.length === 0
      ? h("p", "empty", t("no-scores"))
      : h(
          "table",
          "ranks",
          h("thead", {}, h("tr", {}, ...line("th", [t("rank"), t("name"), ...columns, t("review")]))),
          h("tbody", {}, ...lines),
        ),
    unreadable > 0 && h("p", "warning", t("unreadable-scores", { count: unreadable })),
  );
}

/** @param {number} rank */
const medal = (rank) => h("span", { class: "medal", "data-rank": rank }, rank);

/** @type {(rank: number, name: string, result: string) => Node[]} */
export const leader = (rank, name, result) => [
  medal(rank),
  h("span", "name", shownName(name)),
  h("strong", {}, result),
];
