// History's rows of saved analyses.

import * as client from "../client.js";
import { h } from "../lib/dom.js";
import { dotted, formatMoment, ifAny, sentences, t } from "../lib/words.js";
import { openAnalysis } from "../play/review.js";
import { iconButton } from "../widgets/button.js";
import { attempt, confirm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";

/**
 * @param {Rust.PastAnalyses} page
 * @param {(row: HTMLElement) => Promise<void>} deleted
 */
export const analysisRows = ({ analyses, has_more }, deleted) => ({
  rows: analyses.map((analysis) => row(analysis, deleted)),
  hasMore: has_more,
});

/**
 * @param {Rust.PastAnalysis} analysis
 * @param {(row: HTMLElement) => Promise<void>} deleted
 */
function row({ id, game, name: given, changed_at, summary, has_drills }, deleted) {
  const name = given || t("past-analysis-unnamed");

  async function askToDelete() {
    const text = sentences(
      t("past-analysis-delete-text", { name }),
      has_drills && t("past-analysis-delete-drills"),
    );
    if (await confirm(t("past-analysis-delete-title"), text, t("past-analysis-delete-yes")))
      await attempt(() => client.deleteAnalysis(id).then(() => deleted(node)));
  }

  const open = h(
    "button",
    { class: "card past-game", "data-analysis": id, onclick: () => openAnalysis(id) },
    h("span", { class: "sign", "aria-hidden": "true" }, icon("variations")),
    h(
      "span",
      "name",
      h("strong", {}, name),
      h("span", "quiet small", dotted(t(`game-${game}`), ...(summary ? contents(summary) : []))),
    ),
    h("span", "quiet small when", formatMoment(changed_at)),
  );
  const remove = iconButton("bin", t("past-analysis-delete", { name }), askToDelete);
  const node = h("div", { class: "past-analysis", "data-game": game }, open, remove);
  return node;
}

/** @param {Rust.AnalysisSummary} summary */
const contents = ({ width, height, moves, variations, comments }) => [
  t("past-analysis-board", { width, height }),
  ifAny("move-count", moves),
  ifAny("past-variations", variations),
  ifAny("past-comments", comments),
];
