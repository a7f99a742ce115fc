// Turns message ids and Rust's numbers into the player's language.

import { FluentBundle, FluentResource } from "../vendor/fluent/index.js";

const LOGIN_FILES = ["app", "errors", "files"];
const LATER_FILES = [
  "games",
  "history",
  "analysis",
  "class",
  "seat",
  "mistakes",
  "daily",
  "learn",
  "progress",
];

let wanted = { language: "", files: LOGIN_FILES };
/** One load at a time, so that the last one asked for stands. */
let loading = Promise.resolve();
let locale = "en";
let bundle = new FluentBundle(locale);
/** @type {Intl.NumberFormat | undefined} */
let numberFormat;

/** @param {"en" | "zh"} language */
export const setLanguage = (language) => (language === wanted.language ? loading : load({ language }));

/** @param {{ id: string }[]} games */
export function loadAllWords(games) {
  const ofGames = games.flatMap(({ id }) => [id, `${id}-coach`, `${id}-learn`, `${id}-modes`]);
  return load({ files: [...LOGIN_FILES, ...LATER_FILES, ...ofGames] });
}

/**
 * Only what a pupil's page says.
 * @param {string} [game]
 */
export const seatFiles = (game) => [
  "app",
  "errors",
  "games",
  "seat",
  ...(game ? [game, `${game}-coach`, `${game}-modes`] : []),
];

/** @param {string} [game] */
export const loadSeatWords = (game) => load({ files: seatFiles(game) });

/** @param {Partial<typeof wanted>} change */
function load(change) {
  const { language, files } = (wanted = { ...wanted, ...change });
  if (!language) return loading;
  return (loading = loading.then(async () => {
    const texts = await Promise.all(
      files.map(async (file) => (await fetch(`locales/${language}/${file}.ftl`)).text()),
    );
    locale = language === "zh" ? "zh-CN" : "en";
    bundle = new FluentBundle(locale, { useIsolating: false });
    for (const text of texts) bundle.addResource(new FluentResource(text));
    numberFormat = undefined;
    document.documentElement.lang = locale;
  }));
}

/**
 * @param {string} id
 * @param {Record<string, any>} [values]
 */
export function t(id, values) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`no message "${id}" in ${locale}`);
  return bundle.formatPattern(pattern, values);
}

/**
 * A message about some number of things, or `false` if there are none.
 * @type {(id: string, count: number) => string | false}
 */
export const ifAny = (id, count) => count > 0 && t(id, { count });

/** @param {string} id */
export const hasWords = (id) => bundle.hasMessage(id);

/** @param {"system" | "en" | "zh"} language */
export const languageName = (language) =>
  ({ system: t("follow-system"), en: "English", zh: "简体中文" })[language];

/**
 * Joins sentences, leaving out those that do not apply.
 * @param {...(string | false | null | undefined)} parts
 */
export function sentences(...parts) {
  return parts.filter(Boolean).join(locale === "en" ? " " : "");
}

/** @type {Map<string, Intl.DateTimeFormat>} */
const dateFormats = new Map();

/**
 * Making a format takes longer than drawing a row of a table, so each is made once.
 * @param {number} unixMs
 * @param {Intl.DateTimeFormatOptions} options
 */
function formatTime(unixMs, options) {
  const key = JSON.stringify([locale, options]);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  dateFormats.set(key, format);
  return format.format(unixMs);
}

/** @param {number} value */
export const formatNumber = (value) => (numberFormat ??= new Intl.NumberFormat(locale)).format(value);

/** @param {number} unixMs */
export const formatDate = (unixMs) => formatTime(unixMs, { dateStyle: "medium" });

/** @param {number} unixMs */
export const formatMoment = (unixMs) =>
  formatTime(unixMs, { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });

/** @type {(unixMs: number, withYear: boolean) => string} */
export const formatShortDate = (unixMs, withYear) =>
  formatTime(unixMs, { month: "short", [withYear ? "year" : "day"]: "numeric" });

/**
 * @param {string} day As Rust writes it, such as `2026-12-25`.
 * @param {"long" | "short"} length
 */
export function formatDay(day, length = "long") {
  const options =
    length === "long" ? { dateStyle: length } : /** @type {const} */ ({ month: length, day: "numeric" });
  return formatTime(Date.parse(day) || 0, { ...options, timeZone: "UTC" });
}

/** @param {(string | number)[]} items */
export const formatList = (items) => new Intl.ListFormat(locale).format(items.map(String));

/**
 * Short facts in a row, leaving out those that do not apply.
 * @param {...(string | number | false | null | undefined)} facts
 */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/**
 * A countdown, such as `1:05`.
 * @param {number} ms
 */
export function formatTimeLeft(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
