/** @import { Loaded, Preferences } from "../api.js" */

import * as api from "../api.js";
import { setLanguage } from "./words.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", applyTheme);

/** @type {Loaded} */
let loaded = {
  preferences: { language: "system", theme: "system", muted: false },
  system_language: "en",
  last_profile: null,
};

export const preferences = () => loaded.preferences;
export const lastProfileId = () => loaded.last_profile;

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
  await setLanguage(language());
}

function applyTheme() {
  const { theme } = loaded.preferences;
  const dark = theme === "system" ? systemIsDark.matches : theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}
