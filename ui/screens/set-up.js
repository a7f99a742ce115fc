// Sets up any position, which then opens on the analysis board.

/** @import { ReviewDetails } from "../play/review.js" */

import * as client from "../client.js";
import { gameOfMode } from "../games/index.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { gameFrame } from "../play/frame.js";
import { openAnalysis } from "../play/review.js";
import { button } from "../widgets/button.js";
import { form } from "../widgets/form.js";

/** @param {{ mode: Rust.ModeId, start: Rust.AnalysisStart, board: ReviewDetails }} details */
export function setUpScreen({ mode, start, board }) {
  const { id: game, analysis: kit } = gameOfMode(mode);
  if (!kit) throw new Error(`${game} has no analysis board`);
  const { area, panel } = kit.setUp(start, (fields, clear) => {
    const node = form(
      [...fields, h("span", "gap")],
      [button(t("clear"), clear), button(t("analyse"), "submit", { look: "primary" })],
      async () => openAnalysis(await client.setUpAnalysis(mode, start)),
    );
    node.classList.add("card", "editor-panel");
    return node;
  });
  return gameFrame(
    { game, title: t("set-up-title"), back: () => navigate("review", board) },
    [area],
    [panel],
  );
}
