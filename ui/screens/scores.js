/** @import { Game, ScoreTable } from "../games/registry.js" */

import { GAMES } from "../games/registry.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { tabbedScreen } from "../widgets/bar.js";
import { choice } from "../widgets/choice.js";
import { attempt } from "../widgets/dialog.js";
import { scoreTable } from "../widgets/score-table.js";

/** @param {{ table?: string }} details */
export async function scoresScreen({ table: wanted }) {
  const [filters, ruleSets] = [h("div", "filters"), h("div")];
  const card = h("section", "card scrolls");
  const note = h("p", "quiet small");
  const body = h("div", "score-body", filters, card, note);
  /** @type {ScoreTable} */
  let shown;

  /** @param {ScoreTable} table */
  async function showTable(table) {
    shown = table;
    const node = await scoreTable(table);
    if (shown !== table) return;
    fill(card, node);
    note.textContent = table.note;
  }

  /** @param {ScoreTable[]} tables Of one group. */
  function showGroup(tables) {
    const first = tables.find(({ id }) => id === wanted) ?? tables[0];
    /** @type {[ScoreTable, string][]} */
    const options = tables.map((table) => [table, table.label]);
    fill(
      ruleSets,
      choice(t("rule-set"), options, first, (table) => attempt(() => showTable(table))),
    );
    return showTable(first);
  }

  /** @param {Game} game */
  function showGame(game) {
    const tables = game.tables();
    const { group: first = "" } = tables.find(({ id }) => id === wanted) ?? tables[0];
    /** @type {[string, string][]} */
    const groups = [...new Set(tables.map(({ group = "" }) => group))].map((group) => [group, group]);
    /** @param {string} name */
    const inGroup = (name) => tables.filter(({ group = "" }) => group === name);
    screen.dataset.game = game.id;
    const groupChoice = choice(t("board"), groups, first, (group) =>
      attempt(() => showGroup(inGroup(group))),
    );
    fill(filters, groups.length > 1 && groupChoice, ruleSets);
    return showGroup(inGroup(first));
  }

  const first = GAMES.find((game) => game.tables().some(({ id }) => id === wanted)) ?? GAMES[0];
  /** @type {[Game, string][]} */
  const games = GAMES.map((game) => [game, t(`game-${game.id}`)]);
  const screen = tabbedScreen(
    "scores",
    h(
      "div",
      "greeting",
      h("h1", "headline", t("tab-scores")),
      choice(t("game"), games, first, (game) => attempt(() => showGame(game))),
    ),
    body,
  );
  await showGame(first);
  return screen;
}
