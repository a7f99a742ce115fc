// A game in a row on any board, against the computer or another person.

/** @import { Match, PlayDetails } from "../../play/types.js" */

import { optionsOf } from "../../lib/catalogue.js";
import { fill, focusFirst, h, hasFocusedControl } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { RESULT_MS, offer } from "../../lib/haste.js";
import { shake } from "../../lib/motion.js";
import { navigate } from "../../lib/navigation.js";
import { shownName } from "../../lib/player.js";
import { play } from "../../lib/sound.js";
import { dotted, t } from "../../lib/words.js";
import { coachCard, gameFrame } from "../../play/frame.js";
import { createReplier } from "../../play/reply.js";
import { celebrate, guestOffer } from "../../play/result.js";
import { reviewMatch } from "../../play/review.js";
import { button, goOn } from "../../widgets/button.js";
import { optionChoices } from "../../widgets/choice.js";
import { confirm } from "../../widgets/dialog.js";
import { icon } from "../../widgets/icons.js";
import { InarowBoard, boardArea, cellName, isTicTacToe, mark, ruleOf, shapeOf, sizeName } from "./board.js";
import { createCoach } from "./coach.js";
import { numberEntry } from "./number-entry.js";

/** @typedef {"row" | "fiverow" | "boardrow" | "studyrow"} VersusMode */
/** @typedef {Match<VersusMode>} Versus */

/**
 * As it was chosen: a level of five in a row, or a name. `null` for two people, and in a study.
 * @param {Rust.MatchSetup<VersusMode>} match
 */
export const opponentOf = ({ mode, settings }) =>
  mode === "fiverow" ? settings.strength : mode === "studyrow" ? null : settings.opponent;

/** @param {Versus} match */
function nextStrength({ view }) {
  const next = view.mode === "fiverow" && view.settings.strength && view.settings.strength + 1;
  return next && optionsOf("fiverow").strength.includes(next) ? next : null;
}

/**
 * @param {Versus} match
 * @param {PlayDetails} details The review that a study came from.
 */
export function inarowScreen(match, { from }) {
  const { size, squares, person } = match.game;
  const { mode } = match.view;
  const isNumbered = isTicTacToe(size);
  let withMoveNumbers = false;

  const board = new InarowBoard(size, (number) => place(`${number}`));
  const status = h("h2", { class: "inarow-status", role: "status" });
  const warning = h("p", { class: "inarow-warning", role: "alert" });
  const entry = numberEntry(place);
  const adviser = createCoach(match, draw);
  const replier = createReplier(match);
  const again = goOn(t("play-again"), () => match.restart());
  const harder = button(t("next-level"), () => match.restart({ strength: nextStrength(match) }), {
    look: "primary",
    key: "L",
  });
  const review = button(t("review"), () => reviewMatch(match.view), { key: "R" });
  const undo = button(t("undo"), () => match.undo(), { key: "U", repeats: true });
  const resign = button(t("resign"), askToResign);
  const restart = button(t("restart"), () => match.restart(), { key: "N" });
  const numbers = button(t("move-numbers"), toggleNumbers, { key: "M" });
  const live = [adviser.overlayButton, undo, resign, restart];
  const coach = coachCard([
    adviser.playout.node,
    adviser.hintButton,
    ...live,
    review,
    !isNumbered && numbers,
    harder,
    !isNumbered && again,
    replier.retry,
  ]);

  /** @param {string} typed */
  async function place(typed) {
    if (adviser.playout.stop()) return false;
    const refusal = await match.act({ type: "place", number: typed });
    if (!refusal || refusal.code === "illegal_action") return true;
    if (refusal.code === "cell_taken") board.refuse(refusal.number);
    warning.textContent =
      refusal.code === "cell_taken"
        ? t("error-cell_taken", { number: cellName(size, refusal.number - 1) })
        : explain(refusal);
    shake(warning);
    play("wrong");
    return false;
  }

  async function askToResign() {
    if (await confirm(t("resign-title"), t("resign-text"), t("resign"))) match.act({ type: "resign" });
  }

  function toggleNumbers() {
    withMoveNumbers = !withMoveNumbers;
    draw();
  }

  function draw() {
    const { game, view } = match;
    const { position, speech, notes, isPlaying } = adviser.present();
    const subject = view.over ? game.winner : game.to_move;
    const shape = subject && shapeOf(subject, squares, size);
    board.show(position, withMoveNumbers && !isPlaying);
    board.annotate(notes);
    fill(status, shape && mark(shape), headline(match, subject));
    for (const control of [entry, ...live]) control.hidden = view.over;
    undo.hidden = view.over && !view.can_undo;
    board.node.inert = view.over;
    again.hidden = review.hidden = !view.over;
    harder.hidden = !(game.winner === person && !view.helped && nextStrength(match));
    undo.disabled = !view.can_undo;
    resign.disabled = !view.has_progress;
    review.disabled = game.moves.length === 0;
    numbers.setAttribute("aria-pressed", `${withMoveNumbers}`);
    if (speech.length > 0 && !view.over) coach.say(...speech);
    else coach.say(streakLine(match), remark(match), view.over && view.table !== null && guestOffer());
  }

  match.watch((before) => {
    const { game, view } = match;
    const hasChanged =
      before?.record.moves !== game.record.moves || before.was_resigned !== game.was_resigned;
    if (hasChanged) adviser.followMove();
    draw();
    replier.replyIfDue();
    if (!hasChanged || !before) return;
    warning.textContent = "";
    if (isRecord(match) || !harder.hidden) celebrate();
    else play(!view.over ? "move" : game.winner === person || !game.has_computer ? "right" : "deal");
    if (view.over) offer(document.body, RESULT_MS);
    else if (!hasFocusedControl()) focusFirst(document);
  });

  const heading = {
    game: "inarow",
    title: t(`mode-${mode}`),
    subtitle: subtitle(match),
    back: () => navigate(from?.name ?? "home", from?.details),
  };
  if (!isNumbered) {
    return gameFrame(
      heading,
      [boardArea(board)],
      [h("section", "card inarow-turn", status, warning), coach.node],
    );
  }
  const stage = h(
    "div",
    "board-area inarow-stage",
    status,
    h("div", "inarow-fit", board.node),
    warning,
    entry,
    again,
  );
  return gameFrame(heading, [stage], [mode === "row" && inlineOptions(match), coach.node]);
}

/** @param {Versus} match */
function inlineOptions(match) {
  const node = h("section", "card stack");
  /** @returns {void} */
  const show = () =>
    fill(
      node,
      ...optionChoices(
        optionsOf("row"),
        match.view.settings,
        async (change) => (await match.restart(change)) || show(),
      ),
    );
  show();
  return node;
}

/** @param {Versus} match */
function subtitle({ game, view }) {
  if (view.mode === "studyrow") return t("study-subtitle");
  const [{ mode, table }, level] = [view, opponentOf(view)];
  const name =
    mode === "fiverow"
      ? "five-level-number"
      : level === "perfect" && !table
        ? "strongest"
        : `option-opponent-${level}`;
  const players = game.has_computer
    ? t("inarow-against", { name: shownName(), level: t(name, { level }) })
    : t("inarow-two-people");
  return dotted(
    players,
    mode === "boardrow" && sizeName(game.size),
    ruleOf(game.size) !== "free" && t(`inarow-rule-${ruleOf(game.size)}`),
  );
}

/**
 * @param {Versus} match
 * @param {Rust.Side | null} side The one that won, or is to move.
 */
function headline({ game, view }, side) {
  if (!side) return t("inarow-draw");
  const event = view.over ? "won" : "turn";
  return game.has_computer
    ? t(`inarow-${event}-computer-game`, { isYou: `${side === game.person}` })
    : t(`inarow-${event}`, { shape: shapeOf(side, game.squares, game.size) });
}

/** @param {Versus} match */
const isRecord = ({ view: { placing } }) => placing?.is_own_best && placing.points > 1;

/** @param {Versus} match */
function streakLine(match) {
  const streak = match.view.placing?.points ?? 0;
  if (isRecord(match)) return h("p", "record", icon("star"), t("inarow-record", { streak }));
  return streak > 1 && t("streak-of", { count: streak });
}

/** @param {Versus} match */
function remark(match) {
  const { game, view } = match;
  const opponent = opponentOf(view);
  const wasHelped = view.helped && view.table !== null;
  if (!view.over) {
    if (wasHelped) return t("inarow-helped");
    if (view.mode !== "row") return t(view.is_first ? "teach-five" : "five-tip", { line: game.size.line });
    return view.is_first ? t("teach-row") : t(`inarow-tip-${opponent}`);
  }
  if (!game.winner)
    return t(opponent === "perfect" && view.placing ? "inarow-after-perfect-draw" : "inarow-after-draw");
  if (!game.has_computer) return t("inarow-after-two");
  if (game.winner !== game.person) return t("inarow-after-loss");
  if (wasHelped) return t("inarow-helped");
  const next = nextStrength(match);
  return next ? t("five-opened", { level: next }) : t("inarow-after-win");
}
