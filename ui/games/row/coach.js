// The coach beside a live game: a hint in two steps, and an overlay that follows the play.

/** @import { RowAction, RowHint, RowOverlay, RowView } from "../../bindings.js" */
/** @import { Match } from "../match.js" */
/** @import { Note } from "./board.js" */

import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { hintStage, steppedHint } from "../hint.js";
import { cellName, shapeOf } from "./board.js";

/**
 * @param {Match<RowView, RowAction>} match
 * @param {() => void} changed
 */
export function createCoach(match, changed) {
  /** @type {RowHint | null} */
  let hint = null;
  /** @type {RowOverlay | null} */
  let overlay = null;
  let [showsMove, showsOverlay, isThinking] = [false, false, false];
  const canAsk = () => !match.view.over && !match.view.computer_to_move;

  async function askForHint() {
    if (hint) showsMove = true;
    else if (await match.allowHelp()) {
      isThinking = true;
      changed();
      hint = await match.ask({ type: "hint" });
      isThinking = false;
      if (!overlay) askForOverlay();
    }
    changed();
  }

  async function toggleOverlay() {
    showsOverlay = !showsOverlay && (await match.allowHelp());
    overlay = null;
    changed();
    await askForOverlay();
  }

  /** Only one search runs at a time, so this waits for a hint to finish. */
  async function askForOverlay() {
    if (!showsOverlay || !canAsk() || isThinking) return;
    const answer = await match.ask({ type: "overlay" });
    if (answer && showsOverlay) overlay = answer;
    changed();
  }

  const hintButton = steppedHint(askForHint);
  const overlayButton = button(t("threats"), toggleOverlay, { key: "T" });
  return {
    buttons: [hintButton.node, overlayButton],

    /** Forgets what was said of the position before. */
    followMove() {
      [hint, overlay, showsMove] = [null, null, false];
      askForOverlay();
    },

    /** Updates the buttons, and gives what to say and to mark. */
    present() {
      hintButton.show({ isOpen: canAsk() && !isThinking, isBegun: hint !== null, isWhole: showsMove });
      overlayButton.setAttribute("aria-pressed", `${showsOverlay}`);
      const speech = [
        isThinking && t("thinking"),
        hint && hintStage(t(`theme-${hint.theme}`)),
        hint && showsMove && hintStage(t("row-hint-move", { cell: cellName(match.game.size, hint.best) })),
        showsOverlay && !hint && !isThinking && t(overlay?.values ? "overlay-values" : "overlay-threats"),
      ].filter(Boolean);
      /** @type {Note[]} */
      const notes = [
        ...overlayNotes(overlay, match.game),
        ...(hint?.cells ?? []).map((cell) => ({ cell, kind: "lit" })),
        ...(hint && showsMove ? [{ cell: hint.best, kind: "best" }] : []),
      ];
      return { speech, notes };
    },
  };
}

/**
 * @param {RowOverlay | null} overlay
 * @param {RowView} game
 * @returns {Note[]}
 */
function overlayNotes(overlay, { squares }) {
  const threats = (overlay?.threats ?? []).flatMap(({ side, kind, cells }) =>
    cells.map((cell) => ({
      cell,
      kind: `threat ${shapeOf(side, squares)}`,
      label: kind === "one_to_win" ? "!" : "",
    })),
  );
  const values = (overlay?.values ?? []).flatMap((value, cell) =>
    value ? [{ cell, kind: `value ${value}`, label: t(`value-${value}`) }] : [],
  );
  return [...threats, ...values];
}
