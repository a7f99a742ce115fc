// The ways to take an analysis elsewhere: a file, the clipboard, or the mistakes trainer.

/** @import { OpenAnalysis } from "./document.js" */
/** @import { AnalysisBoard, AnalysisKit } from "./types.js" */

import * as client from "../../client.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { actions, button } from "../../widgets/button.js";
import { showCopied, showCopiedPicture } from "../../widgets/copy.js";
import { attempt, dialog, tell, withFile, withWait } from "../../widgets/dialog.js";
import { withConsent } from "../consent.js";

/**
 * @param {AnalysisKit<any>} kit
 * @param {AnalysisBoard<any>} board
 * @param {OpenAnalysis} analysis
 */
export async function offerToSave({ mode, saves }, board, analysis) {
  await analysis.settled();
  const { view } = analysis;
  const text = await attempt(client.analysisText);

  /** @param {string} extension */
  async function saveAs(extension) {
    const file_name = view.name || t("analysis");
    const send = (/** @type {string} */ title) => client.saveRecord({ title, file_name }, extension);
    if (await withFile(t(`save-${extension}`), send)) await tell(t(`save-${extension}`), t("record-saved"));
  }

  /** @param {boolean} isSecond */
  const practise = (isSecond) =>
    analysis.request(async () => {
      const send = () =>
        withWait(t("practise-title"), () => client.practiseAnalysis(isSecond), client.stopPractice);
      const count = await withConsent(send);
      if (count !== null) tell(t("practise-title"), t(count ? "practice-added" : "practice-none", { count }));
      return client.viewAnalysis();
    });

  await dialog(t("save-title"), (close) => {
    /** @type {(label: string, then: () => unknown, disabled?: boolean) => Node} */
    const way = (label, then, disabled) => button(label, () => (close(), then()), { disabled });
    /** @type {(heading: string, ...ways: Node[]) => Node | false} */
    const group = (heading, ...ways) =>
      ways.length > 0 && h("div", "field", h("span", "label", t(heading)), h("div", "save-ways", ...ways));
    const sides = board.sides?.map((side) => t("practise-side", { side })) ?? [t("practise-own")];
    return [
      h("p", "quiet", t(view.id === null ? "saved-once-changed" : "saved-in-history")),
      group(
        "save-to-file",
        ...saves.map((extension) => way(t(`save-${extension}`), () => saveAs(extension))),
      ),
      group(
        "save-to-clipboard",
        way(t(`copy-${mode}`), () => showCopied(t(`copy-${mode}`), text ?? ""), !text),
        way(t("copy-picture"), () => showCopiedPicture(t("copy-picture"), board.picture(view))),
      ),
      group(
        "practise-title",
        ...sides.map((label, side) => way(label, () => practise(side === 1), view.places === 1)),
      ),
      actions(button(t("close"), close, { first: true })),
    ];
  });
}
