import * as client from "../client.js";
import { fill, h } from "../lib/dom.js";
import { asAppError } from "../lib/errors.js";
import { animate } from "../lib/motion.js";
import { navigate, refresh } from "../lib/navigation.js";
import { changePreferences, damagedSettings, language, lastProfileId } from "../lib/preferences.js";
import { languageName, t } from "../lib/words.js";
import { avatar } from "../widgets/avatar.js";
import { button } from "../widgets/button.js";
import { choice } from "../widgets/choice.js";
import { attempt, confirm } from "../widgets/dialog.js";
import { field, form, textInput } from "../widgets/form.js";
import { icon, seal } from "../widgets/icons.js";
import { askToResetPassword, registerForm, welcome } from "../widgets/profile-forms.js";
import { loadTheRest } from "./later.js";
import { backupOffer, salvageNotice } from "./recovery.js";

/** @param {{ registering?: boolean }} details */
export async function loginScreen({ registering }) {
  const lobby = await client.lobby();
  const isFirstProfile = lobby.profiles.length === 0;
  const panel = h(
    "section",
    "stack login-panel",
    lobby.salvage && salvageNotice(lobby.salvage),
    lobby.backup &&
      backupOffer(lobby.backup, lobby.profiles.length + lobby.guest_games + lobby.guest_analyses > 0),
    damagedSettings() && h("p", "warning", t("settings-set-aside", { path: damagedSettings() })),
    lobby.unreadable > 0 && h("p", "warning", t("unreadable-profiles", { count: lobby.unreadable })),
    ...(registering || isFirstProfile ? newProfile(isFirstProfile, lobby) : knownProfile(lobby)),
    button(t("import-profile"), importProfile, { look: "link" }),
  );
  return h("main", "login", poster(), h("div", "login-side", languages(), panel));
}

async function importProfile() {
  await loadTheRest();
  await (await import("./import.js")).importProfile();
}

function poster() {
  const pictures = h("div", "poster-art");
  loadTheRest().then(async () => {
    const { GAMES } = await import("../games/index.js");
    fill(pictures, ...GAMES.map(({ id, art }) => h("div", { class: "art", "data-game": id }, art())));
    animate(pictures, [{ opacity: 0 }, { opacity: 1 }]);
  });
  return h("section", "poster", seal(), h("h1", {}, t("app-name")), h("p", {}, t("tagline")), pictures);
}

function languages() {
  return choice(t("language"), ["en", "zh"], languageName, language(), (language) =>
    attempt(() => changePreferences({ language })).then(refresh),
  );
}

/**
 * @param {boolean} isFirstProfile
 * @param {Rust.Lobby} lobby
 */
function newProfile(isFirstProfile, { guest_games, guest_analyses }) {
  const other = isFirstProfile ? guestButton() : button(t("back"), () => navigate("login"));
  return [
    h("h2", "headline", t(isFirstProfile ? "first-welcome" : "new-profile")),
    h("p", "quiet", t("new-profile-text")),
    registerForm(other, enter, { games: guest_games, analyses: guest_analyses, isMine: isFirstProfile }),
  ];
}

/** @param {Rust.Lobby} lobby */
function knownProfile({ profiles }) {
  const name = textInput({ name: "name" });
  const password = textInput({ type: "password", name: "password" });
  const forgot = async () => (await askToResetPassword(name.value)) && navigate("home");
  const login = form(
    [h("div", "pair", field(t("name"), name), field(t("password"), password))],
    [
      button(t("forgot-password"), forgot, { look: "link" }),
      button(t("log-in"), "submit", { look: "primary" }),
    ],
    () => logIn(name.value, password),
  );
  /** @param {Rust.Profile} profile */
  function pick(profile) {
    [name.value, password.value] = [profile.name, ""];
    if (profile.has_password) password.focus();
    else login.requestSubmit();
  }
  const deletedLast = [...profiles].sort(
    (a, b) => Number(a.days_left !== null) - Number(b.days_left !== null),
  );
  return [
    h("h2", "headline", t("who-is-playing")),
    h("div", "profiles", ...deletedLast.map((profile) => profileButton(profile, pick))),
    login,
    h(
      "div",
      "pair divided",
      button(t("new-profile"), () => navigate("login", { registering: true })),
      guestButton(),
    ),
  ];
}

/**
 * @param {Rust.Profile} profile
 * @param {(profile: Rust.Profile) => void} pick
 */
function profileButton(profile, pick) {
  const { id, name, has_password, days_left } = profile;
  return h(
    "button",
    {
      class: `profile ${days_left === null ? "" : "deleted"}`,
      title: name,
      "data-first": id === lastProfileId() && days_left === null,
      onclick: () => pick(profile),
    },
    avatar(name),
    h("span", "name", name),
    has_password && icon("lock"),
    days_left !== null && h("span", "quiet small", t("deleted-days-left", { days: days_left })),
  );
}

/**
 * @param {string} name
 * @param {HTMLInputElement} password
 */
async function logIn(name, password) {
  try {
    await enter(await client.logIn(name, password.value));
  } catch (thrown) {
    const error = asAppError(thrown);
    if (error.code === "wrong_password") password.select();
    if (error.code !== "profile_deleted") throw error;
    if (await confirm(t("restore-title", { name }), t("restore-text"), t("restore"))) {
      await enter(await client.restoreProfile(name, password.value));
    }
  }
}

function guestButton() {
  return button(t("play-as-guest"), () => attempt(async () => enter(await client.playAsGuest())));
}

/** @param {Rust.SignedIn} signedIn */
async function enter(signedIn) {
  await welcome(signedIn);
  await navigate("home");
}
