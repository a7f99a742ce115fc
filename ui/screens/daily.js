// Today's three challenges, and challenge codes.

/** @import { Game } from "../play/types.js" */

import * as client from "../client.js";
import { GAMES, gameOfMode, modeById } from "../games/index.js";
import { h, isDialogOpen } from "../lib/dom.js";
import { navigate, refresh } from "../lib/navigation.js";
import { dotted, formatDay, formatNumber, t } from "../lib/words.js";
import { openReview } from "../play/review.js";
import { greeting, tabbedScreen } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { showCopied } from "../widgets/copy.js";
import { confirm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { codeCard } from "./codes.js";
import { leader } from "./score-table.js";

/** How often to look whether the day has turned. */
const DAY_CHECK_MS = 60_000;

/**
 * @param {object} _details
 * @param {AbortSignal} signal
 */
export async function dailyScreen(_details, signal) {
  const { day, games } = await client.dailies();
  const cards = await Promise.all(
    games.map((standing) => dailyCard(gameOfMode(standing.mode), day, standing)),
  );
  const timer = setInterval(async () => {
    const isBusy = isDialogOpen() || document.activeElement instanceof HTMLInputElement;
    if (!isBusy && (await client.dailies()).day !== day && !signal.aborted) refresh();
  }, DAY_CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return tabbedScreen(
    "daily",
    greeting(t("daily-title"), h("p", "quiet", formatDay(day))),
    h("div", "card-row dailies", ...cards),
    await codeCard(),
  );
}

/**
 * @param {Game} game
 * @param {string} day
 * @param {Rust.DailyStanding} standing
 */
async function dailyCard(game, day, standing) {
  const { mode, table, streak } = standing;
  const { rows } = await client.highScores(table, "all");
  const leaders = rows.map(({ match_id, rank, name, points, is_own_best }) =>
    h(
      "button",
      {
        class: `leader ${is_own_best ? "own" : ""}`,
        "data-review": match_id,
        onclick: () => openReview(match_id),
      },
      ...leader(rank, name, formatNumber(points)),
    ),
  );
  return h(
    "section",
    { class: "card daily-card", "data-game": game.id },
    h("div", "art", game.art(mode)),
    h("h2", {}, t(`mode-${mode}`)),
    h("p", "quiet", t(`about-${mode}`)),
    h(
      "div",
      "scrolls day-table",
      ...leaders,
      rows.length === 0 && h("p", "quiet small", t("no-scores-today")),
    ),
    h(
      "p",
      `streak ${streak > 0 ? "on" : "quiet"}`,
      icon("flame"),
      t(streak > 0 ? "day-streak" : "no-streak", { count: streak }),
    ),
    h("div", "game-actions", ...dailyButtons(game, day, standing)),
  );
}

/**
 * @param {Game} game
 * @param {string} day
 * @param {Rust.DailyStanding} standing
 */
function dailyButtons(game, day, standing) {
  const { mode, today, unfinished } = standing;
  const goOn = () => navigate("play", { mode });
  const key = `${GAMES.indexOf(game) + 1}`;
  const finishEarlier = unfinished && button(t("finish-day", { day: formatDay(unfinished, "short") }), goOn);
  async function start() {
    if (!unfinished || (await confirm(t("daily-leave-title"), t("daily-leave-text"), t("play"))))
      await navigate("play", { mode, settings: {} });
  }
  if (!today) return [button(t("play"), start, { look: "primary", key }), finishEarlier];
  if (today.result.points === null)
    return [
      today.is_live ? button(t("continue"), goOn, { look: "primary", key }) : t("error-daily_done"),
      finishEarlier,
    ];
  return [
    button(t("copy-result"), () => showCopied(t("copy-result"), shareText(day, standing)), {
      look: "primary",
    }),
    today.is_live
      ? button(t("continue"), goOn)
      : (today.result.later ?? today.result.counted) && button(t("review"), () => openReview(today.id)),
    finishEarlier,
  ];
}

/**
 * A few lines to send to a friend. They give away no card, tile or move.
 * @param {string} day
 * @param {Rust.DailyStanding} standing
 */
function shareText(day, { mode, today, streak }) {
  const { counted, points, is_helped } = today?.result ?? {};
  const boast = counted && modeById(mode).boast?.(counted);
  return [
    `${t("app-name")} · ${t(`mode-${mode}`)} · ${day}`,
    dotted(boast, t("points", { count: points ?? 0 }), is_helped && t("before-help")),
    t("day-streak", { count: streak }),
  ].join("\n");
}
