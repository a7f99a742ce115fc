import * as client from "../client.js";
import { setLanguage } from "./words.js";

export const ZOOMS = [100, 125, 150, 200];

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", applyTheme);

/** @type {Rust.LoadedPreferences} */
let loaded = {
  preferences: { language: "system", theme: "system", muted: false, zoom: 100 },
  is_system_chinese: false,
  last_profile: null,
  set_aside: null,
};

export const preferences = () => loaded.preferences;
export const lastProfileId = () => loaded.last_profile;

export const damagedSettings = () => loaded.set_aside;

export function language() {
  const { language } = loaded.preferences;
  return language !== "system" ? language : loaded.is_system_chinese ? "zh" : "en";
}

/** Takes on the logged-in profile's choices, or the last ones used on this computer. */
export async function loadPreferences() {
  loaded = await client.loadPreferences();
  await apply();
}

/**
 * For a pupil's page, which has no profile to keep any. It is silent, since a class has forty of them.
 * @param {"en" | "zh"} language
 */
export function usePupilsPreferences(language) {
  loaded.preferences = { ...loaded.preferences, language, muted: true };
  return apply();
}

/**
 * The change takes effect even if saving it fails.
 * @param {Partial<Rust.Preferences>} change
 */
export async function changePreferences(change) {
  loaded.preferences = { ...loaded.preferences, ...change };
  await apply();
  await client.savePreferences(loaded.preferences);
}

async function apply() {
  await setLanguage(language());
  applyTheme();
  // Not the web view's own zoom, which WebKit applies twice to type that is sized by its container.
  document.documentElement.style.setProperty("--zoom", `${preferences().zoom / 100}`);
}

/**
 * Ctrl with +, − or 0, as in a browser.
 * @param {() => unknown} changed
 */
export function listenForZoom(changed) {
  addEventListener("keydown", (event) => {
    const place = ZOOMS.indexOf(preferences().zoom);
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
