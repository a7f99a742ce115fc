// What a daily challenge and a code add to an ordinary game.

import { modeInfo } from "../lib/catalogue.js";
import { navigate } from "../lib/navigation.js";
import { formatDay, t } from "../lib/words.js";
import { button } from "../widgets/button.js";

/** @param {Rust.MatchSetup} match */
export const isDaily = ({ mode }) => modeInfo(mode).role === "daily";

/** @param {Rust.MatchSetup} match */
export const codeOf = ({ mode, settings }) =>
  modeInfo(mode).role === "code" ? /** @type {Rust.Coded} */ (settings).code : null;

/**
 * Its day or its code, or `null` for an ordinary game.
 * @param {Rust.MatchSetup} match
 */
export const challengeName = (match) =>
  isDaily(match)
    ? formatDay(/** @type {Rust.Daily} */ (match.settings).day)
    : codeOf(match) && t("code-name", { code: codeOf(match) });

export const toDailies = () => navigate("daily");

/**
 * The page that a challenge was begun from, or `null` for an ordinary game.
 * @param {Rust.MatchSetup} view
 */
export const challengePage = (view) =>
  codeOf(view) ? { name: "code", details: { code: codeOf(view) } } : isDaily(view) ? { name: "daily" } : null;

/**
 * The part of a screen's heading that leads back from a challenge.
 * @param {Rust.MatchSetup} view
 */
export function challengeHeading(view) {
  const page = challengePage(view);
  return page ? { back: () => navigate(page.name, page.details) } : {};
}

export const dailyDoneButton = () => button(t("daily-results"), toDailies, { look: "primary", first: true });
