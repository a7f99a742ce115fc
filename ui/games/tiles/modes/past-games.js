// The player's games of 2048, each of which opens as a review.

/** @import { PastGame } from "../../../bindings.js" */

import * as api from "../../../api.js";
import { h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { formatDate, formatNumber, sentences, t } from "../../../lib/words.js";
import { innerScreen } from "../../../widgets/bar.js";
import { attempt } from "../../../widgets/dialog.js";
import { withConsent } from "../../consent.js";
import { pastGamesList } from "../../past-games.js";
import { tileLook } from "../board.js";
import { openReview } from "./review.js";

export async function pastGamesScreen() {
  const back = () => navigate("modes", { game: "tiles" });
  const list = await pastGamesList(["2048", "study2048"], row);
  return innerScreen({ game: "tiles", title: t("mode-games2048"), back }, h("main", "sheet scores", list));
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
