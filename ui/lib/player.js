// Who is logged in.

import * as client from "../client.js";
import { navigate } from "./navigation.js";
import { loadPreferences } from "./preferences.js";
import { t } from "./words.js";

/** @type {Rust.Profile} */
const NOBODY = { id: 0, name: "", has_password: false, days_left: null };
let profile = NOBODY;
/** @type {number | null} */
let madeJustNow = null;

export const player = () => profile;
export const isGuest = () => profile.name === "";
export const isLoggedIn = () => profile !== NOBODY;

export const isNewProfile = () => profile.id === madeJustNow;
/** @param {Rust.Profile} made */
export const noteNewProfile = (made) => (madeJustNow = made.id);

/**
 * Rust gives the guest an empty name.
 * @param {string} name
 */
export const shownName = (name = profile.name) => name || t("guest");

/** @param {Rust.Profile} signedIn */
export async function setPlayer(signedIn) {
  profile = signedIn;
  await loadPreferences();
}

export async function logOut() {
  await client.logOut();
  madeJustNow = null;
  await setPlayer(NOBODY);
  await navigate("login");
}
