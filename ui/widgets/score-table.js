/** @import { Child } from "../lib/dom.js" */
/** @import { ScoreTable } from "../games/registry.js" */

import * as api from "../api.js";
import { h } from "../lib/dom.js";
import { shownName } from "../lib/player.js";
import { formatDate, formatNumber, t } from "../lib/words.js";
import { avatar } from "./avatar.js";

/**
 * A table of either sort as rows of text, best first.
 * @typedef {{ rank: number, name: string, headline: string, cells: string[], badge: string | false }} Standing
 * @param {ScoreTable} table
 * @returns {Promise<{ columns: string[], rows: Standing[], unreadable: number }>}
 */
export async function standings(table) {
  if (table.tallied) {
    const { rows, unreadable } = await api.tallies(table.id);
    return {
      columns: [t("wins"), t("draws"), t("losses"), t("best-streak")],
      rows: rows.map((row, index) => ({
        rank: index + 1,
        name: row.name,
        headline: t("streak-of", { count: row.best_streak }),
        cells: [row.wins, row.draws, row.losses, row.best_streak].map(formatNumber),
        badge: row.is_own && t("you"),
      })),
      unreadable,
    };
  }
  const { rows, unreadable } = await api.highScores(table.id);
  return {
    columns: [t("score"), t("date")],
    rows: rows.map((row) => ({
      rank: row.rank,
      name: row.name,
      headline: formatNumber(row.points),
      cells: [formatNumber(row.points), formatDate(row.scored_at)],
      badge: row.is_own_best && t("your-best"),
    })),
    unreadable,
  };
}

/** @param {ScoreTable} table */
export async function scoreTable(table) {
  const { columns, rows, unreadable } = await standings(table);
  /** @type {(tag: "th" | "td", cells: Child[], own?: boolean) => HTMLElement} */
  const line = (tag, cells, own) =>
    h("tr", { class: own && "own" }, ...cells.map((cell) => h(tag, {}, cell)));
  const lines = rows.map(({ rank, name, cells, badge }) => {
    const who = h(
      "span",
      "who",
      avatar(name),
      h("span", "name", shownName(name)),
      badge && h("span", "badge", badge),
    );
    return line("td", [medal(rank), who, ...cells], badge !== false);
  });
  return h(
    "div",
    "stack",
    rows.length === 0
      ? h("p", "empty", t("no-scores"))
      : h(
          "table",
          "ranks",
          h("thead", {}, line("th", [t("rank"), t("name"), ...columns])),
          h("tbody", {}, ...lines),
        ),
    unreadable > 0 && h("p", "warning", t("unreadable-scores", { count: unreadable })),
  );
}

/** @param {number} rank */
export const medal = (rank) => h("span", { class: "medal", "data-rank": rank }, rank);
