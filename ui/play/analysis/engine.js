// The engine's card. Lines arrive for the position in view while it thinks, and nothing waits for them.

/** @import { AnalysisBoard } from "./types.js" */

import { listen } from "../../api.js";
import * as client from "../../client.js";
import { h } from "../../lib/dom.js";
import { asAppError, nullIfMoot } from "../../lib/errors.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { reportFailure } from "../../widgets/dialog.js";
import { askToHelp } from "../consent.js";

/** Kept from one analysis to the next. */
let isOn = true;

/**
 * @param {AnalysisBoard<any>} board
 * @param {AbortSignal} signal
 */
export function engineCard(board, signal) {
  /** @type {Rust.AnalysisView<any> | null} */
  let view = null;
  /** @type {Rust.ModeId | null} The live game that lines would help. */
  let helped = null;
  let hasPassed = false;
  const toggle = button(t("engine"), switchOver, { key: "E" });
  const reveal = button(t("help-accept"), async () => helped && (await askToHelp(helped)) && think());
  const secret = h(
    "div",
    { class: "engine-secret", hidden: true },
    h("p", "small", t("engine-would-help")),
    reveal,
  );
  const node = h("section", "card engine", h("header", {}, board.status, toggle), secret, board.lines);
  const listening = listen(
    "lines",
    ({ serial, lines }) => isOn && serial === view?.serial && board.draw(view, lines),
    signal,
  );

  function switchOver() {
    isOn = !isOn;
    if (!isOn) client.stopThinking();
    think();
  }

  async function think(isWanted = true) {
    const asked = view;
    if (!asked) return;
    board.draw(asked, null);
    toggle.setAttribute("aria-pressed", `${isOn}`);
    secret.hidden = true;
    node.classList.toggle("thinking", isOn);
    if (!isOn || !isWanted) return;
    try {
      await listening;
      if ((await client.think(asked.serial).then(() => true, nullIfMoot)) === null) return;
    } catch (thrown) {
      const error = asAppError(thrown);
      if (error.code !== "would_help") reportFailure(error);
      else if (asked === view) [helped, secret.hidden] = [error.mode, false];
    }
    if (asked === view) node.classList.remove("thinking");
  }

  return {
    node,
    /**
     * @param {Rust.AnalysisView<any>} shown
     * @param {boolean} isPassing Another position is already on its way.
     */
    show(shown, isPassing) {
      const isInHand = shown.serial === view?.serial && !hasPassed;
      if (isInHand) return;
      [view, hasPassed] = [shown, isPassing];
      think(!isPassing);
    },
    hide() {
      if (view) client.stopThinking();
      view = null;
    },
  };
}
