// The coach beside a live game: a hint in two steps, and an overlay that follows the play.

/** @import { Match } from "../../play/match.js" */
/** @import { Note } from "./board.js" */

import { t } from "../../lib/words.js";
import { hintStage, steppedHint } from "../../play/hint.js";
import { button } from "../../widgets/button.js";
import { cellName, shapeOf } from "./board.js";

/**
 * @param {Match<"row" | "fiverow" | "boardrow" | "studyrow">} match
 * @param {() => void} changed
 */
export function createCoach(match, changed) {
  /** @type {Rust.InarowHint | null} */
  let hint = null;
  /** @type {Rust.InarowOverlay | null} */
  let overlay = null;
  let [showsMove, showsOverlay, isThinking] = [false, false, false];
  /** The hint was asked for on the computer's turn, and is fetched once it has moved. */
  let isWaiting = false;
  const canAsk = () => !match.view.over && !match.view.computer_to_move;

  async function askForHint() {
    if (hint) showsMove = true;
    else if (await match.allowHelp()) {
      isThinking = isWaiting = true;
      changed();
      await fetchHint();
    }
    changed();
  }

  async function fetchHint() {
    if (!isWaiting || !canAsk()) return;
    isWaiting = false;
    const answer = await match.ask({ type: "hint" });
    [hint, isThinking] = [answer?.type === "hint" ? answer.value : null, false];
    changed();
  }

  async function toggleOverlay() {
    showsOverlay = !showsOverlay && (await match.allowHelp());
    overlay = null;
    changed();
    await askForOverlay();
  }

  async function askForOverlay() {
    if (!showsOverlay || !canAsk()) return;
    const answer = await match.ask({ type: "overlay" });
    if (answer?.type === "overlay" && showsOverlay) overlay = answer.value;
    changed();
  }

  const hintButton = steppedHint(askForHint);
  const overlayButton = button(t("threats"), toggleOverlay, { key: "T" });
  return {
    buttons: [hintButton.node, overlayButton],

    /** Forgets what was said of the position before. */
    followMove() {
      [hint, overlay, showsMove] = [null, null, false];
      fetchHint();
      askForOverlay();
    },

    /** Updates the buttons, and gives what to say and to mark. */
    present() {
      hintButton.show({
        isOpen: !match.view.over && !isThinking,
        isBegun: hint !== null,
        isWhole: showsMove,
      });
      overlayButton.setAttribute("aria-pressed", `${showsOverlay}`);
      const speech = [
        isThinking && t("thinking"),
        hint && hintStage(t(`theme-${hint.theme}`)),
        hint && showsMove && hintStage(t("inarow-hint-move", { cell: cellName(match.game.size, hint.best) })),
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
 * @param {Rust.InarowOverlay | null} overlay
 * @param {Rust.InarowView} game
 * @returns {Note[]}
 */
function overlayNotes(overlay, { squares, size }) {
  const threats = (overlay?.threats ?? []).flatMap(({ side, kind, cells }) =>
    cells.map((cell) => ({
      cell,
      kind: `threat ${shapeOf(side, squares, size)}`,
      label: kind === "one_to_win" ? "!" : "",
    })),
  );
  const values = (overlay?.values ?? []).flatMap((value, cell) =>
    value ? [{ cell, kind: `value ${value}`, label: t(`value-${value}`) }] : [],
  );
  return [...threats, ...values];
}
