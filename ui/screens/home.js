/** @import { Game } from "../play/types.js" */

import * as client from "../client.js";
import { GAMES, lastMode, listedModes, modeById, tablesOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { asAppError } from "../lib/errors.js";
import { collectFindings } from "../lib/findings.js";
import { navigate, refresh } from "../lib/navigation.js";
import { isGuest, isNewProfile, player } from "../lib/player.js";
import { t } from "../lib/words.js";
import { practiseMistakes } from "../play/drill.js";
import { tabbedScreen } from "../widgets/bar.js";
import { button, relabel } from "../widgets/button.js";
import { icon } from "../widgets/icons.js";
import { offerProfile } from "../widgets/profile-forms.js";
import { leader, standings } from "./score-table.js";

const LEADERS_SHOWN = 3;

/**
 * @param {{ hasPractised?: boolean }} details
 * @param {AbortSignal} signal
 */
export async function homeScreen({ hasPractised }, signal) {
  const home = await client.home();
  const isNew = isNewProfile() || Object.values(home.modes).every(({ played_at }) => played_at === null);
  const greeting = isGuest() ? t("welcome-guest") : t(isNew ? "welcome-new" : "welcome-back", player());
  return tabbedScreen(
    "home",
    h(
      "div",
      "greeting",
      h("h1", "headline name", greeting),
      isGuest() && button(t("guest-offer"), () => offerProfile().then(refresh), { look: "link" }),
      h("div", "today", mistakesButton(home, signal, hasPractised), dailyButton(home)),
    ),
    home.damaged > 0 && h("p", "warning", t("error-match_damaged")),
    backupWarning(),
    h("div", "card-row games", ...GAMES.map((game, index) => gameCard(game, home, String(index + 1)))),
    h("div", "card-row", ...(await Promise.all(GAMES.map((game) => leadersCard(game, home))))),
  );
}

/** Everyone passes through Home, so it is where the day's backup starts. */
function backupWarning() {
  const node = h("p", { class: "warning", role: "status" });
  client.backUp().then((failure) => {
    if (!failure) return;
    const cause =
      failure.code === "disk_full" ? "full" : failure.code === "storage_damaged" ? "damaged" : "other";
    node.textContent = t("backup-failing", { why: t(`backup-failing-${cause}`) });
  }, asAppError);
  return node;
}

/**
 * The count grows as the coach goes through the latest games.
 * @param {Rust.Home} home
 * @param {AbortSignal} signal
 * @param {boolean} [hasPractised]
 */
function mistakesButton(home, signal, hasPractised) {
  const node = button("", practiseMistakes, { key: "M" });
  const done = h("span", { class: "all-done", role: "status" }, icon("tick"), t("mistakes-done"));
  /** @param {number} count */
  function show(count) {
    relabel(node, t("mistakes-due", { count }));
    [node.hidden, done.hidden] = [count === 0, count > 0 || !hasPractised];
  }
  show(home.mistakes_due);
  collectFindings(signal, show);
  return h("span", "due", node, done);
}

/** @param {Rust.Home} home */
function dailyButton({ dailies: { games } }) {
  const done = games.filter(({ today }) => typeof today?.result.points === "number").length;
  return button(t("daily-count", { done, all: games.length }), () => navigate("daily"), { key: "D" });
}

/**
 * @param {Game} game
 * @param {Rust.Home} home
 * @param {string} key
 */
function gameCard(game, home, key) {
  const mode = lastMode(game, home);
  const [{ live }, { pathStep, status }] = [home.modes[mode], modeById(mode)];
  const play = () => navigate(pathStep && !live ? "modes" : "play", { game: game.id, mode });
  const label = t(live?.has_progress || live?.clock ? "continue" : "play");
  const playButton = button(label, play, { look: "primary", key });
  playButton.title = `${label} · ${t(`mode-${mode}`)}`;
  return h(
    "section",
    { class: "card game-card", "data-game": game.id },
    h("div", { class: "art", onclick: play }, game.art(mode)),
    h("h2", {}, t(`mode-${mode}`)),
    h("p", "quiet", status?.(home.modes[mode]) ?? t(`status-${mode}`)),
    h(
      "div",
      "game-actions",
      playButton,
      ...listedModes(game).map((other) => {
        const { pinned } = modeById(other);
        return pinned && other !== mode && button(pinned, () => navigate("play", { mode: other }));
      }),
      button(t("modes"), () => navigate("modes", { game: game.id })),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Rust.Home} home
 */
async function leadersCard(game, home) {
  const tables = tablesOf(game);
  const table = tables.find(({ id }) => id === home.modes[game.leadingMode(home)].table) ?? tables[0];
  const rows = (await standings(table)).rows.filter(({ headline }) => headline).slice(0, LEADERS_SHOWN);
  return h(
    "button",
    { class: "card leaders", "data-game": game.id, onclick: () => navigate("scores", { table: table.id }) },
    h(
      "span",
      "leaders-title",
      h("strong", {}, t(`leaders-${game.id}`)),
      h("span", "quiet small", table.group ?? table.label),
    ),
    ...rows.map(({ rank, name, headline }) => h("span", "leader", ...leader(rank, name, headline))),
    rows.length === 0 && h("span", "quiet", t("no-scores")),
  );
}
