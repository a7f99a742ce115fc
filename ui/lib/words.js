// Turns message ids and Rust's numbers into the player's language.

import { FluentBundle, FluentResource } from "../vendor/fluent/index.js";

const FILES = [
  "app",
  "errors",
  "cards",
  "cards-coach",
  "cards-modes",
  "tiles",
  "tiles-coach",
  "row",
  "row-coach",
];

let locale = "en";
let bundle = new FluentBundle(locale);

/** @param {"en" | "zh"} language */
export async function setLanguage(language) {
  const texts = await Promise.all(
    FILES.map(async (file) => (await fetch(`locales/${language}/${file}.ftl`)).text()),
  );
  locale = language === "zh" ? "zh-CN" : "en";
  bundle = new FluentBundle(locale, { useIsolating: false });
  for (const text of texts) bundle.addResource(new FluentResource(text));
  document.documentElement.lang = locale;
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
 * Joins sentences, leaving out those that do not apply.
 * @param {...(string | false | null | undefined)} parts
 */
export function sentences(...parts) {
  return parts.filter(Boolean).join(locale === "en" ? " " : "");
}

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(locale);

/** @param {number} unixMs */
export const formatDate = (unixMs) => new Date(unixMs).toLocaleDateString(locale, { dateStyle: "medium" });

/** @param {(string | number)[]} items */
export const formatList = (items) => new Intl.ListFormat(locale).format(items.map(String));
