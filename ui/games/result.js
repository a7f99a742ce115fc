// What a finished game earned.

/** @import { MatchView, Placing } from "../bindings.js" */

import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { button } from "../widgets/button.js";
import { confetti } from "../widgets/confetti.js";
import { attempt, dialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { scoreTable } from "../widgets/score-table.js";
import { challengeName } from "./challenge.js";

/**
 * The match's place in its table. A record is celebrated if it was set just now.
 * @param {MatchView} view
 * @param {boolean} justNow
 */
export function placingLine({ placing, helped, settings }, justNow) {
  if (!placing) return null;
  if (challengeName(settings))
    return h("p", "quiet", t(helped ? "placing-challenge-helped" : "placing-challenge", placing));
  if (helped) return h("p", "quiet", t("placing-helped", placing));
  if (!placing.is_own_best) return h("p", "quiet", t("placing", placing));
  if (justNow) celebrate();
  return recordLine(placing);
}

/** @param {Placing} placing */
export function recordLine(placing) {
  return h("p", "record", icon("star"), t(placing.rank === 1 ? "record-table" : "record-own", placing));
}

export function celebrate() {
  confetti();
  play("record");
}

/** @param {MatchView} view */
export function scoresButton({ kind, table, settings }) {
  const open = settings.code
    ? () => attempt(() => showCodeTable(kind, settings.code))
    : () => navigate("scores", { table });
  return button(t("tab-scores"), open);
}

/**
 * @param {string} kind
 * @param {string} code
 * @param {Node} [playButton]
 */
export async function showCodeTable(kind, code, playButton) {
  const table = await scoreTable({ id: `${kind}.${code}`, label: code, note: "" }, "all", { name: "daily" });
  await dialog(
    `${t(`mode-${kind}`)} · ${code}`,
    (close) => [table, h("div", "actions", button(t("close"), close, { first: true }), playButton)],
    "wide",
  );
}
