/** @import { Preferences } from "../bindings.js" */

import * as client from "../client.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { isGuest, logOut, player, shownName } from "../lib/player.js";
import { ZOOMS, changePreferences, preferences } from "../lib/preferences.js";
import { play } from "../lib/sound.js";
import { formatDay, t } from "../lib/words.js";
import { avatar } from "../widgets/avatar.js";
import { tabbedScreen } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { labelledChoice } from "../widgets/choice.js";
import { attempt, dialog } from "../widgets/dialog.js";
import {
  askToChangePassword,
  askToDelete,
  askToRemovePassword,
  askToRename,
  offerProfile,
} from "../widgets/profile-forms.js";
import { exportProfile, exportScores } from "./export.js";
import { importProfile } from "./import.js";

/** @param {{ saved?: boolean, changedLanguage?: boolean }} details */
export async function settingsScreen({ saved, changedLanguage }) {
  const look = lookAndSound();
  if (changedLanguage) look.querySelector(":checked")?.setAttribute("data-first", "");
  return tabbedScreen(
    "settings",
    h("h1", "headline", t("tab-settings")),
    h("div", "shelf", look, profile(saved), await files()),
  );
}

function lookAndSound() {
  const { language, theme, muted, zoom } = preferences();
  /** @param {Partial<Preferences>} change */
  const save = (change) => attempt(() => changePreferences(change));
  /** @type {[Preferences["language"], string][]} */
  const languages = [
    ["system", t("follow-system")],
    ["en", "English"],
    ["zh", "简体中文"],
  ];
  /** @type {[Preferences["theme"], string][]} */
  const themes = [
    ["system", t("follow-system")],
    ["light", t("theme-light")],
    ["dark", t("theme-dark")],
  ];
  /** @type {[boolean, string][]} */
  const sounds = [
    [false, t("on")],
    [true, t("off")],
  ];
  return h(
    "section",
    "card stack",
    h("h2", {}, t("look-and-sound")),
    labelledChoice(t("language"), languages, language, (language) =>
      save({ language }).then(() => navigate("settings", { changedLanguage: true })),
    ),
    labelledChoice(t("theme"), themes, theme, (theme) => save({ theme })),
    labelledChoice(
      t("zoom"),
      ZOOMS.map((percent) => [percent, `${percent}%`]),
      zoom,
      (zoom) => save({ zoom }),
    ),
    labelledChoice(t("sound"), sounds, muted, (muted) => save({ muted }).then(() => play("right"))),
  );
}

/** @param {boolean} [saved] */
function profile(saved) {
  /** @param {() => Promise<boolean>} ask */
  const edit = (ask) => async () => (await ask()) && navigate("settings", { saved: true });
  const actions = isGuest()
    ? [
        h("p", "quiet", t("guest-keeps-scores")),
        button(t("make-profile"), edit(offerProfile), { look: "primary" }),
      ]
    : [
        button(t("rename"), edit(askToRename)),
        button(t(player().has_password ? "change-password" : "add-password"), edit(askToChangePassword)),
        player().has_password && button(t("remove-password"), edit(askToRemovePassword)),
      ];
  return h(
    "section",
    "card stack",
    h(
      "h2",
      "who",
      avatar(player().name),
      h("span", "name", shownName()),
      saved && h("span", { class: "badge", role: "status" }, t("saved")),
    ),
    ...actions,
    button(t("log-out"), logOut),
    !isGuest() &&
      button(t("delete-profile"), async () => (await askToDelete()) && logOut(), { look: "link" }),
  );
}

async function files() {
  const day = await client.lastBackup().catch(() => null);
  return h(
    "section",
    "card stack",
    h("h2", {}, t("files-title")),
    h("p", "quiet small", t("files-text")),
    button(t("export-profile"), exportProfile),
    button(t("import-profile"), importProfile),
    button(t("export-scores"), exportScores),
    button(t("show-log"), () => attempt(showLog)),
    h("p", "quiet small", day ? t("last-backup", { day: formatDay(day) }) : t("no-backup")),
  );
}

async function showLog() {
  const { path, text } = await client.readLog();
  await dialog(
    t("log-title"),
    (close) => [
      h("p", "quiet small path-name", t("log-text", { path })),
      text
        ? h("textarea", { name: "log", readonly: true, rows: 12, "aria-label": t("log-title") }, text)
        : h("p", {}, t("log-empty")),
      h("div", "actions", button(t("close"), close, { first: true })),
    ],
    "wide",
  );
}
