/** @import { ScoreTable } from "../games/index.js" */
/** @import { Game } from "../play/types.js" */

import { GAMES, tablesOf } from "../games/index.js";
import { SCROLLER, fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { greeting, tabbedScreen } from "../widgets/bar.js";
import { choice, periodChoice } from "../widgets/choice.js";
import { attempt } from "../widgets/dialog.js";
import { scoreTable, standings } from "./score-table.js";

/** @param {Game} game */
const gameName = ({ id }) => t(`game-${id}`);

/**
 * What is shown is kept in `details`, so that coming back from a review finds it as it was.
 * @param {{ table?: string, period?: Rust.Period }} details
 */
export async function scoresScreen(details) {
  const wanted = details.table;
  const periods = periodChoice(details.period ?? "all", (period) => {
    details.period = period;
    return attempt(() => showTable(shown));
  });
  const [filters, ruleSets] = [h("div", "filters"), h("div")];
  const card = h("section", { class: "card scrolls", ...SCROLLER });
  const note = h("p", "quiet small");
  const body = h("div", "score-body", filters, card, note);
  /** @type {ScoreTable} */
  let shown;

  /** @param {ScoreTable} table */
  async function showTable(table) {
    const { period = "all" } = details;
    [shown, details.table] = [table, table.id];
    const node = scoreTable(await standings(table, period));
    if (shown !== table || period !== (details.period ?? "all")) return;
    fill(card, node);
    note.textContent = table.note;
  }

  /** @param {ScoreTable[]} tables Of one group. */
  function showGroup(tables) {
    const first = tables.find(({ id }) => id === wanted) ?? tables[0];
    const choose = (/** @type {ScoreTable} */ table) => attempt(() => showTable(table));
    fill(
      ruleSets,
      choice(t("rule-set"), tables, ({ label }) => label, first, choose),
    );
    return showTable(first);
  }

  /** @param {Game} game */
  function showGame(game) {
    const tables = tablesOf(game);
    const { group: first = "" } = tables.find(({ id }) => id === wanted) ?? tables[0];
    const groups = [...new Set(tables.map(({ group = "" }) => group))];
    /** @param {string} name */
    const inGroup = (name) => tables.filter(({ group = "" }) => group === name);
    screen.dataset.game = game.id;
    const groupChoice = choice(t("board"), groups, String, first, (group) =>
      attempt(() => showGroup(inGroup(group))),
    );
    fill(filters, groups.length > 1 && groupChoice, ruleSets, periods);
    return showGroup(inGroup(first));
  }

  const first = GAMES.find((game) => tablesOf(game).some(({ id }) => id === wanted)) ?? GAMES[0];
  const games = choice(t("game"), GAMES, gameName, first, (game) => attempt(() => showGame(game)));
  const screen = tabbedScreen("scores", greeting(t("tab-scores"), games), body);
  await showGame(first);
  return screen;
}
