// What a finished game earned.

import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { isGuest, shownName } from "../lib/player.js";
import { play } from "../lib/sound.js";
import { formatNumber, t } from "../lib/words.js";
import { showNewName } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { confetti } from "../widgets/confetti.js";
import { icon } from "../widgets/icons.js";
import { offerProfile } from "../widgets/profile-forms.js";
import { challengeName, codeOf } from "./challenge.js";

/**
 * The match's place in its table. A record is celebrated if it was set just now.
 * @param {Rust.MatchView} view
 * @param {boolean} justNow
 */
export function placingLine(view, justNow) {
  const { placing, helped } = view;
  if (!placing) return null;
  if (challengeName(view))
    return h("p", "quiet", t(helped ? "placing-challenge-helped" : "placing-challenge", placing));
  if (helped) return h("p", "quiet", t("placing-helped", placing));
  if (!placing.is_own_best) return h("p", "quiet", t("placing", placing));
  if (justNow) celebrate();
  return recordLine(placing);
}

/**
 * The score that counted, and under it the one that play with help went on to.
 * @param {Rust.MatchView} view
 * @param {number} reached
 */
export function finalScore({ result: { points } }, reached) {
  return [
    h("p", "big-score", formatNumber(points ?? reached)),
    points !== null && points !== reached && h("p", "quiet small", t("went-on-to", { points: reached })),
  ];
}

/** @param {Rust.Placing} placing */
export function recordLine(placing) {
  return h("p", "record", icon("star"), t(placing.rank === 1 ? "record-table" : "record-own", placing));
}

export function celebrate() {
  confetti();
  play("record");
}

/** @param {Rust.MatchView} view */
export function scoresButton(view) {
  const [{ table }, code] = [view, codeOf(view)];
  return button(t("tab-scores"), () => (code ? navigate("code", { code }) : navigate("scores", { table })));
}

/** Offers a guest a profile, without leaving the game. */
export function guestOffer() {
  if (!isGuest()) return null;
  const offer = button(t("guest-offer"), accept, { look: "link" });
  async function accept() {
    if (!(await offerProfile())) return;
    offer.replaceWith(h("p", "quiet", t("kept-for", { name: shownName() })));
    showNewName();
  }
  return offer;
}
