/** @import { Child } from "../lib/dom.js" */
/** @import { ScoreTable } from "../games/index.js" */

import * as client from "../client.js";
import { h } from "../lib/dom.js";
import { shownName } from "../lib/player.js";
import { formatDate, formatNumber, t } from "../lib/words.js";
import { openReview } from "../play/review.js";
import { avatar } from "../widgets/avatar.js";
import { icon } from "../widgets/icons.js";

/**
 * A table of any sort as rows of text, best first.
 * @typedef {{ id: number | null, rank: number | null, name: string, headline: string, cells: string[], badge: string | false }} Standing
 * @typedef {{ columns: string[], rows: Standing[], unreadable: number, isTallied?: boolean }} Standings
 */

/**
 * @param {ScoreTable} table
 * @param {Rust.Period} period
 * @returns {Promise<Standings>}
 */
export async function standings(table, period = "all") {
  if (table.is_tally) {
    const { rows, unreadable } = await client.tallies(table.id, period);
    return {
      columns: [t("wins"), t("draws"), t("losses"), t("best-streak")],
      rows: rows.map((row) => ({
        id: row.match_id,
        rank: row.rank,
        name: row.name,
        headline: row.best_streak > 0 ? t("streak-of", { count: row.best_streak }) : "",
        cells: [row.wins, row.draws, row.losses, row.best_streak].map(formatNumber),
        badge: row.is_own && t("you"),
      })),
      unreadable,
      isTallied: true,
    };
  }
  const { rows, unreadable } = await client.highScores(table.id, period);
  return { columns: [t("score"), t("date")], rows: rows.map(scored), unreadable };
}

/**
 * @param {string} code
 * @returns {Promise<Standings>}
 */
export async function codeStandings(code) {
  const { rows, unreadable } = await client.codeTable(code);
  return { columns: [t("score"), t("which-try"), t("date")], rows: rows.map(tried), unreadable };
}

/**
 * @param {Rust.ScoreRow} row
 * @returns {Standing}
 */
function scored({ match_id, rank, name, points, scored_at, is_own_best }) {
  const headline = formatNumber(points);
  const cells = [headline, formatDate(scored_at)];
  return { id: match_id, rank, name, headline, cells, badge: is_own_best && t("your-best") };
}

/**
 * @param {Rust.CodeTry} row
 * @returns {Standing}
 */
function tried({ match_id, rank, name, at, is_own, result: { points, is_helped, try_number } }) {
  const headline = points === null ? t("unfinished") : formatNumber(points);
  const score = is_helped && points !== null ? `${headline} (${t("before-help")})` : headline;
  const cells = [score, t("try-number", { number: try_number ?? 1 }), formatDate(at)];
  return { id: match_id, rank, name, headline, cells, badge: is_own && t("you") };
}

/**
 * A row opens its game, or the player's latest in a table of wins.
 * @param {Standings} standings
 */
export function scoreTable({ columns, rows, unreadable, isTallied }) {
  /** @type {(tag: "th" | "td", cells: Child[]) => HTMLElement[]} */
  const line = (tag, cells) => cells.map((cell) => h(tag, {}, cell));
  const lines = rows.map(({ id, rank, name, cells, badge }) => {
    const label = t(isTallied ? "review-latest-of" : "review-game-of", { name: shownName(name) });
    const open =
      id !== null &&
      h("button", { class: "open", "data-review": id, "aria-label": label, title: label }, icon("play"));
    const who = h(
      "span",
      "who",
      avatar(name),
      h("span", "name", shownName(name)),
      badge && h("span", "badge", badge),
    );
    return h(
      "tr",
      { class: badge && "own", onclick: id !== null && (() => openReview(id)) },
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

/** @param {number | null} rank */
const medal = (rank) => h("span", { class: "medal", "data-rank": rank }, rank ?? "–");

/** @type {(rank: number | null, name: string, result: string) => Node[]} */
export const leader = (rank, name, result) => [
  medal(rank),
  h("span", "name", shownName(name)),
  h("strong", {}, result),
];
