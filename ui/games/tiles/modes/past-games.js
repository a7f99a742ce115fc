// The player's games of 2048, each of which opens as a review.

/** @import { PastGame } from "../../../bindings.js" */

import * as api from "../../../api.js";
import { h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { formatDate, formatNumber, sentences, t } from "../../../lib/words.js";
import { innerScreen } from "../../../widgets/bar.js";
import { button } from "../../../widgets/button.js";
import { attempt } from "../../../widgets/dialog.js";
import { withConsent } from "../../consent.js";
import { tileLook } from "../board.js";
import { openReview } from "./review.js";

export async function pastGamesScreen() {
  const list = h("div", "past-games");
  const more = button(t("show-more"), () => attempt(addPage));
  let page = 0;

  async function addPage() {
    const { games, has_more, unreadable } = await api.pastGames(["2048", "study2048"], page++);
    list.append(...games.map(row));
    if (unreadable > 0) list.append(h("p", "warning", t("error-no_such_game")));
    more.hidden = !has_more;
  }

  await addPage();
  const content = list.children.length > 0 ? [list, more] : [h("p", "empty", t("no-games"))];
  const back = () => navigate("modes", { game: "tiles" });
  return innerScreen(
    { game: "tiles", title: t("mode-games2048"), back },
    h("main", "sheet scores", ...content),
  );
}

/** @param {PastGame} game */
function row({ id, kind, is_live, played_at, summary: { side, score, moves, tile } }) {
  const open = async () => (!is_live || (await withConsent(() => api.openReview(id)))) && openReview(id);
  return h(
    "button",
    { class: "card past-game", "data-first": true, onclick: () => attempt(open) },
    h("span", { class: "swatch", ...tileLook(tile) }, tile),
    h("strong", {}, formatNumber(score)),
    h("span", "quiet", sentences(t("past-game", { side, moves }), kind === "study2048" && t("past-study"))),
    is_live ? h("span", "badge", t("in-progress")) : h("span", "quiet", formatDate(played_at)),
  );
}
