/** @import { Loaded, Preferences } from "../api.js" */

import * as api from "../api.js";
import { setLanguage } from "./words.js";

export const ZOOMS = [100, 125, 150, 200];

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", applyTheme);

/** @type {Loaded} */
let loaded = {
  preferences: { language: "system", theme: "system", muted: false, zoom: 100 },
  system_language: "en",
  last_profile: null,
  set_aside: null,
};

export const preferences = () => loaded.preferences;
export const lastProfileId = () => loaded.last_profile;

export const damagedSettings = () => loaded.set_aside;
export const zoom = () => loaded.preferences.zoom || ZOOMS[0];

export function language() {
  return loaded.preferences.language === "system" ? loaded.system_language : loaded.preferences.language;
}

/** Takes on the logged-in profile's choices, or the last ones used on this computer. */
export async function loadPreferences() {
  loaded = await api.loadPreferences();
  await apply();
}

/**
 * The change takes effect even if saving it fails.
 * @param {Partial<Preferences>} change
 */
export async function changePreferences(change) {
  loaded.preferences = { ...loaded.preferences, ...change };
  await apply();
  await api.savePreferences(loaded.preferences);
}

async function apply() {
  applyTheme();
  // Not the web view's own zoom, which WebKit applies twice to type that is sized by its container.
  document.documentElement.style.setProperty("--zoom", `${zoom() / 100}`);
  await setLanguage(language());
}

/**
 * Ctrl with +, − or 0, as in a browser.
 * @param {() => unknown} changed
 */
export function listenForZoom(changed) {
  addEventListener("keydown", (event) => {
    const place = ZOOMS.indexOf(zoom());
    const wanted = { "+": place + 1, "=": place + 1, "-": place - 1, 0: 0 }[event.key];
    if (!(event.ctrlKey || event.metaKey) || wanted === undefined) return;
    event.preventDefault();
    if (wanted in ZOOMS) changePreferences({ zoom: ZOOMS[wanted] }).then(changed);
  });
}

function applyTheme() {
  const { theme } = loaded.preferences;
  const dark = theme === "system" ? systemIsDark.matches : theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}
