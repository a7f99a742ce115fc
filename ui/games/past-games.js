/** @import { PastGame } from "../bindings.js" */

import * as api from "../api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "../widgets/button.js";
import { attempt } from "../widgets/dialog.js";

/**
 * The player's games of these kinds, the latest first, a page at a time.
 * @param {string[]} kinds
 * @param {(game: PastGame) => Node} row
 */
export async function pastGamesList(kinds, row) {
  const list = h("div", "past-games");
  const more = button(t("show-more"), () => attempt(addPage));
  let pages = 0;

  async function addPage() {
    const { games, has_more, unreadable } = await api.pastGames(kinds, pages++);
    list.append(...games.map(row));
    if (unreadable > 0) list.append(h("p", "warning", t("error-no_such_game")));
    more.hidden = !has_more;
  }

  await addPage();
  return list.children.length > 0 ? h("div", "stack", list, more) : h("p", "empty", t("no-games"));
}
