import * as client from "../client.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { isGuest, logOut, player, shownName } from "../lib/player.js";
import { ZOOMS, changePreferences, preferences } from "../lib/preferences.js";
import { play } from "../lib/sound.js";
import { formatDay, languageName, t } from "../lib/words.js";
import { avatar } from "../widgets/avatar.js";
import { tabbedScreen } from "../widgets/bar.js";
import { actions, button } from "../widgets/button.js";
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
    h("div", "card-row", look, profile(saved), await files()),
  );
}

function lookAndSound() {
  const { language, theme, muted, zoom } = preferences();
  /** @param {Partial<Rust.Preferences>} change */
  const save = (change) => attempt(() => changePreferences(change));
  /** @param {string} name */
  const themeName = (name) => t(name === "system" ? "follow-system" : `theme-${name}`);
  /** @param {boolean} muted */
  const soundName = (muted) => t(muted ? "off" : "on");
  /** @param {number} zoom */
  const zoomName = (zoom) => `${zoom}%`;
  return h(
    "section",
    "card stack",
    h("h2", {}, t("look-and-sound")),
    labelledChoice(t("language"), ["system", "en", "zh"], languageName, language, (language) =>
      save({ language }).then(() => navigate("settings", { changedLanguage: true })),
    ),
    labelledChoice(t("theme"), ["system", "light", "dark"], themeName, theme, (theme) => save({ theme })),
    labelledChoice(t("zoom"), ZOOMS, zoomName, zoom, (zoom) => save({ zoom })),
    labelledChoice(t("sound"), [false, true], soundName, muted, (muted) =>
      save({ muted }).then(() => play("right")),
    ),
  );
}

/** @param {boolean} [saved] */
function profile(saved) {
  /** @param {() => Promise<boolean>} ask */
  const edit = (ask) => async () => (await ask()) && navigate("settings", { saved: true });
  const changes = isGuest()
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
    ...changes,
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
      actions(button(t("close"), close, { first: true })),
    ],
    "wide",
  );
}
