// The coach beside a live game: a hint in steps, and an overlay that follows the play.

/** @import { Match } from "../../play/match.js" */
/** @import { Note } from "./board.js" */

import { t } from "../../lib/words.js";
import { steppedHint } from "../../play/hint.js";
import { button } from "../../widgets/button.js";
import { isWooden, otherSide, shapeOf, sideName } from "./board.js";
import { hintNotes, hintSpeech } from "./hint.js";
import { createPlayout } from "./playout.js";

const [IDEA, STONES, MOVE] = [1, 2, 3];

/**
 * @param {Match<"row" | "fiverow" | "boardrow" | "studyrow">} match
 * @param {() => void} changed
 */
export function createCoach(match, changed) {
  /** @type {Rust.InarowHint | null} */
  let hint = null;
  /** @type {Rust.InarowOverlay | null} */
  let overlay = null;
  const { size, squares } = match.game;
  const playout = createPlayout(size, changed);
  let [step, showsOverlay, isThinking] = [IDEA, false, false];
  /** The hint was asked for on the computer's turn, and is fetched once it has moved. */
  let isWaiting = false;
  const canAsk = () => !match.view.over && !match.view.computer_to_move;

  async function askForHint() {
    if (hint) step = step === IDEA && hint.cells.length > 0 ? STONES : MOVE;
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
    // A large board has too many stones to search without help.
    step = isWooden(size) ? STONES : IDEA;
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
    hintButton: hintButton.node,
    overlayButton,
    playout,

    /** Forgets what was said of the position before. */
    followMove() {
      [hint, overlay] = [null, null];
      fetchHint();
      askForOverlay();
    },

    /** Updates the buttons, and gives what to draw and to say. */
    present() {
      const { game, view } = match;
      const whole = step === MOVE ? hint : null;
      const shown = hint && { ...hint, cells: step === IDEA ? [] : hint.cells, best: whole && whole.best };
      // Its place goes to the button that plays the win out.
      hintButton.hide(view.over || whole !== null);
      hintButton.show({ isOpen: !view.over && !isThinking, isBegun: hint !== null, isWhole: whole !== null });
      overlayButton.setAttribute("aria-pressed", `${showsOverlay}`);
      const playing = playout.present(whole ? hintWins(whole, game.moves) : [], squares, game.set_up);
      if (playing) return { ...playing, isPlaying: true };
      const other = sideName(shapeOf(otherSide(game.to_move), squares, size));
      const speech = [
        isThinking && t("thinking"),
        ...(shown ? hintSpeech(shown, size) : []),
        whole?.loss && t("inarow-hint-lost", { other }),
        showsOverlay && !hint && !isThinking && t(overlay?.values ? "overlay-values" : "overlay-threats"),
      ].filter(Boolean);
      const notes = [...overlayNotes(overlay, game), ...(shown ? hintNotes(shown) : [])];
      return { position: game, speech, notes, isPlaying: false };
    },
  };
}

/**
 * Where even the best move loses, that matters more than the threat that it stops.
 * @param {Rust.InarowHint} hint
 * @param {number[]} moves
 */
const hintWins = ({ win, loss, best }, moves) => [
  loss ? { win: loss, moves: [...moves, best] } : win && { win, moves },
];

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
