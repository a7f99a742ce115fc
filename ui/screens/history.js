// Every game that the player has played, each of which opens as a replay and a review, and their saved analyses.

import * as client from "../client.js";
import { GAMES, modeById } from "../games/index.js";
import { gameOf } from "../lib/catalogue.js";
import { SCROLLER, fill, h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { dotted, formatMoment, formatNumber, t } from "../lib/words.js";
import { challengeName } from "../play/challenge.js";
import { levelOf } from "../play/path.js";
import { openReview } from "../play/review.js";
import { greeting, tabbedScreen } from "../widgets/bar.js";
import { actions, button } from "../widgets/button.js";
import { choice, periodChoice } from "../widgets/choice.js";
import { attempt, dialog } from "../widgets/dialog.js";
import { analysisRows } from "./past-analyses.js";

/**
 * The filter and the pages shown are kept in `details`, so that coming back from a review finds them as they were.
 * @param {{ list?: "games" | "analyses", game?: string, period?: Rust.Period, pages?: number }} details
 */
export async function historyScreen(details) {
  const body = h("div", { class: "scrolls", ...SCROLLER });
  const periods = h("div");
  /** @type {HTMLInputElement} */
  const day = h("input", {
    type: "date",
    name: "day",
    max: "9999-12-31",
    value: typeof details.period === "object" && details.period.day,
    "aria-label": t("one-day"),
    // WebKit sends no change for a typed date until the field is left.
    onkeyup: pickDay,
    onchange: pickDay,
  });
  let showing = 0;

  async function show() {
    const mine = ++showing;
    const { list = "games", game = null, period = "all" } = details;
    /** @param {number} page */
    const readPage = async (page) =>
      list === "games"
        ? gameRows(await client.pastGames(game, period, page))
        : analysisRows(await client.pastAnalyses(game, period, page), showWithout);
    const rows = await pagedList(readPage, t(`more-${list}`), details);
    if (mine !== showing) return;
    const isFiltered = game !== null || period !== "all";
    fill(body, rows ?? h("p", "card empty", t(isFiltered ? `no-${list}-found` : `no-${list}`)));
  }

  /**
   * The row that takes a deleted one's place takes the focus too.
   * @param {HTMLElement} deleted
   */
  async function showWithout(deleted) {
    const rows = () => [...body.querySelectorAll(".past-analysis")];
    const [place, { scrollTop }] = [rows().indexOf(deleted), body];
    await show();
    body.scrollTop = scrollTop;
    ((rows()[place] ?? rows().at(-1))?.querySelector("button") ?? body).focus({ preventScroll: true });
  }

  function pickDay() {
    const before = details.period;
    if (day.value && day.validity.valid) change({ period: { day: day.value } });
    else if (typeof before === "object" && !day.value) change({ period: "all" });
    if (details.period !== before) showPeriod();
  }

  function showPeriod() {
    const chooser = periodChoice(details.period ?? "all", (period) => change({ period }));
    fill(periods, chooser);
  }

  /** @param {typeof details} filter */
  function change(filter) {
    if (JSON.stringify({ ...details, ...filter }) === JSON.stringify(details)) return;
    Object.assign(details, filter, { pages: 1 });
    if (typeof details.period === "string") day.value = "";
    return attempt(show);
  }

  const nameOf = (/** @type {string | undefined} */ game) => t(game ? `game-${game}` : "all-games");
  const games = [undefined, ...GAMES.map(({ id }) => id)];
  const gameChoice = choice(t("game"), games, nameOf, details.game, (game) => change({ game }));
  const listChoice = choice(
    t("history-list"),
    ["games", "analyses"],
    (list) => t(`history-${list}`),
    details.list ?? "games",
    (list) => change({ list }),
  );
  showPeriod();
  await show();
  return tabbedScreen(
    "history",
    greeting(t("tab-history"), gameChoice),
    h(
      "div",
      "filters",
      h("div", "history-lists", listChoice),
      periods,
      h("label", "one-day", t("one-day"), day),
    ),
    body,
  );
}

/**
 * `null` if there is nothing to list.
 * @param {(page: number) => Promise<{ rows: HTMLElement[], hasMore: boolean }>} readPage
 * @param {string} moreLabel
 * @param {{ pages?: number }} shown
 */
async function pagedList(readPage, moreLabel, shown) {
  const list = h("div", "past-games");
  const more = button(moreLabel, () => attempt(addPage));
  let pages = 0;

  async function addPage() {
    const page = pages;
    const { rows, hasMore } = await readPage(page);
    // A double click asks for one page twice.
    if (page !== pages) return;
    shown.pages = ++pages;
    list.append(...rows);
    if (page > 0) (rows[0]?.querySelector("button") ?? rows[0])?.focus({ preventScroll: true });
    more.hidden = !hasMore;
  }

  const wanted = shown.pages ?? 1;
  while (pages < wanted) await addPage();
  return list.children.length > 0 ? h("div", "stack", list, more) : null;
}

/** @param {Rust.PastGames} page */
function gameRows({ games, has_more, unreadable }) {
  const warning = unreadable > 0 ? [h("p", "warning", t("error-no_such_game"))] : [];
  return { rows: [...games.map(row), ...warning], hasMore: has_more };
}

/** @param {Rust.PastGame} past */
function row({ id, listed }) {
  const { mode, is_live, played_at, result } = listed;
  const { describe, pathStep } = modeById(mode);
  const [counted, later] = [result.counted, result.later].map(
    (summary) => summary && describe?.(summary, listed),
  );
  const { sign, figure } = counted ?? later ?? {};
  const isUnfinished = is_live && !(later ?? counted)?.isComplete;
  const notes = [...(counted?.details ?? []), ...resultNotes(result, later?.score ?? 0)];
  const level = pathStep && t("level-number", { level: levelOf(listed) });
  return h(
    "button",
    {
      class: "card past-game",
      "data-game": gameOf(mode),
      "data-review": id,
      onclick: isUnfinished ? () => goOnOrReview(id, mode) : () => openReview(id),
    },
    h("span", { class: "sign", "aria-hidden": "true" }, sign),
    h(
      "span",
      "name",
      h("strong", {}, t(`mode-${mode}`)),
      h("span", "quiet small", dotted(challengeName(listed), level, ...notes)),
    ),
    isUnfinished ? h("span", "badge", t("in-progress")) : h("span"),
    h("strong", "result", result.points === null ? figure : formatNumber(result.points)),
    h("span", "quiet small when", formatMoment(played_at)),
  );
}

/** @type {(id: number, mode: string) => Promise<void>} */
async function goOnOrReview(id, mode) {
  const chosen = await dialog(t(`mode-${mode}`), (close) => [
    h("p", {}, t("not-finished")),
    actions(
      button(t("cancel"), close),
      button(t("review"), () => close("review")),
      button(t("continue"), () => close("continue"), { look: "primary", first: true }),
    ),
  ]);
  if (chosen === "review") await openReview(id);
  if (chosen === "continue") await navigate("play", { mode });
}

/**
 * Why a result is not simply how the game ended.
 * @param {Rust.GameResult} result
 * @param {number} reached The score that play went on to.
 */
function resultNotes({ points, is_helped, is_repeat, try_number }, reached) {
  return [
    try_number !== null && try_number > 1 && t("try-numbered", { number: try_number }),
    is_helped && t(points === null ? "played-with-help" : "before-help"),
    reached > (points ?? Infinity) && t("played-on-to", { points: reached }),
    is_repeat && t("counted-elsewhere"),
  ];
}
