// The coach beside a live game: a hint in steps, and an overlay that follows the play.

/** @import { Note } from "./board.js" */
/** @import { Versus } from "./types.js" */

import { t } from "../../lib/words.js";
import { hintStage, steppedHint } from "../../play/hint.js";
import { button } from "../../widgets/button.js";
import { cellName, isWooden, otherSide, shapeOf, sideName } from "./board.js";
import { hintNotes, hintSpeech } from "./hint.js";
import { createPlayout } from "./playout.js";

/** @typedef {Extract<Rust.InarowAnswer, { type: "even_stone" | "choice" }>} Swap2Hint */

const [IDEA, STONES, MOVE] = [1, 2, 3];

/**
 * @param {Versus} match
 * @param {() => void} changed
 */
export function createCoach(match, changed) {
  /** @type {Rust.InarowHint | null} */
  let hint = null;
  /** @type {Swap2Hint | null} */
  let swap2Hint = null;
  /** @type {Rust.InarowOverlay | null} */
  let overlay = null;
  const { size } = match.game;
  const playout = createPlayout(size, changed);
  let [step, showsOverlay, isThinking] = [IDEA, false, false];
  /** The hint was asked for on the computer's turn, and is fetched once it has moved. */
  let isWaiting = false;
  const canAsk = () => !match.view.over && !match.view.computer_to_move && !match.isPaused;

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
    swap2Hint = answer?.type === "even_stone" || answer?.type === "choice" ? answer : null;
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

  /** Asks what had to wait for the computer's move, or for the end of a pause. */
  function catchUp() {
    fetchHint();
    askForOverlay();
  }

  const hintButton = steppedHint(askForHint);
  const overlayButton = button(t("threats"), toggleOverlay, { key: "T" });
  return {
    hintButton: hintButton.node,
    overlayButton,
    playout,

    /** Forgets what was said of the position before. */
    followMove() {
      hint = swap2Hint = overlay = null;
      catchUp();
    },
    catchUp,

    /** Updates the buttons, and gives what to draw and to say. */
    present() {
      const { game, view } = match;
      const { squares } = game;
      const whole = step === MOVE ? hint : null;
      const shown = hint && { ...hint, cells: step === IDEA ? [] : hint.cells, best: whole && whole.best };
      // Its place goes to the button that plays the win out.
      hintButton.hide(view.over || whole !== null);
      const isOpen = !view.over && !isThinking && !swap2Hint && !match.isPaused;
      hintButton.show({ isOpen, isBegun: hint !== null, isWhole: whole !== null });
      overlayButton.setAttribute("aria-pressed", `${showsOverlay}`);
      const playing = playout.present(whole ? hintWins(whole, game.moves) : [], squares, game.set_up);
      if (playing) return { ...playing, isPlaying: true };
      const other = sideName(shapeOf(otherSide(game.to_move), squares, size));
      const speech = [
        isThinking && t("thinking"),
        ...(shown ? hintSpeech(shown, size) : []),
        swap2Hint && hintStage(swap2Sentence(swap2Hint, size)),
        whole?.loss && t("inarow-hint-lost", { other }),
        showsOverlay && !hint && !isThinking && t(overlay?.values ? "overlay-values" : "overlay-threats"),
      ].filter(Boolean);
      const evenStone = swap2Hint?.type === "even_stone" ? swap2Hint.value : null;
      const notes = [...overlayNotes(overlay, game), ...hintNotes(shown ?? { cells: [], best: evenStone })];
      return { position: game, speech, notes, isPlaying: false };
    },
  };
}

/** @type {(hint: Swap2Hint, size: Rust.InarowSize) => string} */
const swap2Sentence = (hint, size) =>
  hint.type === "choice"
    ? t(`swap2-hint-${hint.value}`)
    : t("swap2-hint-stone", { cell: cellName(size, hint.value) });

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
