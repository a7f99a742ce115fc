// What the login screen says after damage to the saved games. Each notice stays until it is answered.

import * as client from "../client.js";
import { h } from "../lib/dom.js";
import { refresh } from "../lib/navigation.js";
import { shownName } from "../lib/player.js";
import { dotted, formatDay, formatMoment, sentences, t } from "../lib/words.js";
import { actions, button } from "../widgets/button.js";
import { attempt, dialog } from "../widgets/dialog.js";
import { loadTheRest } from "./later.js";

/** @param {() => Promise<unknown>} request */
const answer = (request) => () => attempt(request).then(refresh);

/**
 * @param {string} day
 * @param {boolean} isInUse Whether anyone has played since.
 */
export function backupOffer(day, isInUse) {
  return h(
    "section",
    "card stack recovery",
    h("p", {}, t("backup-offer", { day: formatDay(day) })),
    isInUse && h("p", "quiet small", t("backup-joins")),
    actions(
      button(t("backup-decline"), answer(client.declineBackup)),
      button(t("backup-restore"), answer(client.restoreBackup), { look: "primary", first: true }),
    ),
  );
}

/** @param {Rust.Salvage} salvage */
export function salvageNotice(salvage) {
  const { games, lost_games, lost_profiles, lost_analyses, may_lack_more, may_lack_analyses } = salvage;
  const losses = lost_games.length + lost_profiles.length + lost_analyses.length;
  const isWhole = losses === 0 && !may_lack_more && !may_lack_analyses && !salvage.may_lack_classes;
  return h(
    "section",
    "card stack recovery",
    h(
      "p",
      {},
      sentences(t("salvaged", { count: games }), t(isWhole ? "salvaged-whole" : "salvaged-in-part")),
    ),
    actions(
      button(t("salvage-details"), () => showDetails(salvage)),
      button(t("salvage-read"), answer(client.dismissSalvage)),
    ),
  );
}

/** @param {Rust.Salvage} salvage */
async function showDetails(salvage) {
  const { kept_as, backup, lost_games, lost_profiles, lost_analyses, may_lack_more } = salvage;
  // The names of the games are not among the login screen's words.
  await loadTheRest();
  const day = backup && formatDay(backup);
  const losses = [
    ...lost_profiles.map(({ name, is_from_backup }) =>
      t(is_from_backup ? "lost-profile-from-backup" : "lost-profile", { name: shownName(name) }),
    ),
    ...lost_games.map(lostGame),
    ...(may_lack_more ? [day ? t("lost-since", { day }) : t("lost-uncounted")] : []),
    ...lost_analyses.map(lostAnalysis),
    ...(salvage.may_lack_analyses ? [t("lost-analyses-uncounted")] : []),
    ...(salvage.may_lack_classes ? [t("lost-classes-uncounted")] : []),
  ];
  await dialog(
    t("salvage-details"),
    (close) => [
      day && h("p", {}, t("salvage-backup", { day })),
      losses.length > 0
        ? h("ul", { class: "scrolls losses", tabindex: 0 }, ...losses.map((loss) => h("li", {}, loss)))
        : h("p", {}, t("salvaged-whole")),
      h("p", "quiet small path-name", t("salvage-kept", { path: kept_as })),
      actions(button(t("close"), close, { first: true })),
    ],
    "wide",
  );
}

/** @param {Rust.LostAnalysis} lost */
function lostAnalysis({ owner, name, changed_at, is_partly_saved }) {
  const analysis = dotted(owner !== null && shownName(owner), name, formatMoment(changed_at));
  return t(is_partly_saved ? "lost-changes" : "lost-analysis", { analysis });
}

/** @param {Rust.LostGame} lost */
function lostGame({ name, mode, played_at, is_partly_saved, is_score_saved }) {
  const known = dotted(
    name !== null && shownName(name),
    mode && t(`mode-${mode}`),
    played_at && formatMoment(played_at),
  );
  const game = known || t("lost-game-unknown");
  return sentences(
    t(is_partly_saved ? "lost-moves" : "lost-game", { game }),
    is_score_saved && t("lost-score-kept"),
  );
}
