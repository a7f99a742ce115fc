// A game in a row on any board, against the computer or another person.

/** @import { PlayDetails } from "../../play/types.js" */
/** @import { Versus, VersusMode } from "./types.js" */

import { optionsOf } from "../../lib/catalogue.js";
import { fill, focusFirst, h, hasFocusedControl, whenChanged, write } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { RESULT_MS, offer } from "../../lib/haste.js";
import { shake } from "../../lib/motion.js";
import { navigate } from "../../lib/navigation.js";
import { shownName } from "../../lib/player.js";
import { play } from "../../lib/sound.js";
import { dotted, t } from "../../lib/words.js";
import { coachCard, curtain, gameFrame, pauseNotice } from "../../play/frame.js";
import { createReplier } from "../../play/reply.js";
import { celebrate, guestOffer } from "../../play/result.js";
import { reviewMatch } from "../../play/review.js";
import { button, goOn } from "../../widgets/button.js";
import { optionChoices } from "../../widgets/choice.js";
import { icon } from "../../widgets/icons.js";
import {
  InarowBoard,
  boardArea,
  cellName,
  isTicTacToe,
  mark,
  otherSide,
  ruleOf,
  shapeOf,
  sizeName,
} from "./board.js";
import { createCoach } from "./coach.js";
import { numberEntry } from "./number-entry.js";
import { foulNotes, foulSentence, openingName } from "./renju.js";
import { clockName, createSeats, hasColours, seatName } from "./seats.js";
import { createChooser, swap2Speech } from "./swap2.js";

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
  const { size, swap2, time_left } = match.game;
  const { mode } = match.view;
  const isNumbered = isTicTacToe(size);
  let withMoveNumbers = false;
  /** @type {Rust.InarowFoul | null} The forbidden point that was just tried. */
  let foul = null;

  const board = new InarowBoard(size, (number) => place(`${number}`));
  const status = h("h2", { class: "inarow-status", role: "status" });
  const warning = h("p", { class: "inarow-warning", role: "alert" });
  const opening = h("p", "inarow-opening quiet small");
  const entry = numberEntry(place);
  const cover = curtain(board.node);
  const seats = (swap2 || time_left) && createSeats(match);
  const chooser = createChooser(match);
  const whenStatusChanges = whenChanged();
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
  const pause = button(t("pause"), () => match.send({ type: "pause" }), { key: "P" });
  const live = [adviser.overlayButton, undo, resign, restart, ...(time_left ? [pause] : [])];
  const coach = coachCard([
    chooser.node,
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
    foul = refusal.code === "forbidden_point" ? refusal.foul : null;
    if (refusal.code === "cell_taken") {
      board.refuse(refusal.number);
      warning.textContent = t("error-cell_taken", { number: cellName(size, refusal.number - 1) });
    } else if (foul) {
      board.refuse(foul.cell + 1);
      warning.textContent = foulSentence(foul, size);
    } else warning.textContent = explain(refusal);
    draw();
    shake(warning);
    play("wrong");
    return false;
  }

  async function askToResign() {
    if (await match.confirm(t("resign-title"), t("resign-text"), t("resign"))) match.act({ type: "resign" });
  }

  function toggleNumbers() {
    withMoveNumbers = !withMoveNumbers;
    draw();
  }

  function draw() {
    const { game, view, isPaused } = match;
    const { position, speech, notes, isPlaying } = adviser.present();
    const subject = view.over ? game.winner : game.turn;
    const shape = subject && !isPaused && hasColours(game) && shapeOf(subject, game.squares, size);
    const title = isPaused ? t("paused") : headline(match, subject);
    // The stones of Swap2 come several at a time, so their order is shown.
    board.show(position, (withMoveNumbers || !hasColours(game)) && !isPlaying);
    board.annotate(isPaused ? [] : [...notes, ...(foul && !isPlaying ? foulNotes(foul) : [])]);
    whenStatusChanges([shape, title], () => fill(status, shape && mark(shape), title));
    write(opening, game.opening ? t("inarow-opening", { name: openingName(game.opening) }) : "");
    cover.show(isPaused ? "paused" : null, () => pauseNotice(match, t("paused-stones")));
    if (seats) seats.draw();
    chooser.draw();
    for (const control of [entry, ...live]) control.hidden = view.over;
    // The choice of colours needs their room.
    numbers.hidden = !hasColours(game);
    adviser.overlayButton.hidden = view.over || !hasColours(game);
    undo.hidden = view.over && !view.can_undo;
    board.node.inert = view.over || isPaused;
    board.node.classList.toggle("waiting", !chooser.node.hidden);
    again.hidden = review.hidden = !view.over;
    harder.hidden = !(game.winner === game.person && !view.helped && nextStrength(match));
    undo.disabled = !view.can_undo || isPaused;
    resign.disabled = !view.has_progress || isPaused;
    pause.disabled = view.clock === null || isPaused;
    adviser.overlayButton.disabled = isPaused;
    review.disabled = game.moves.length === 0;
    numbers.setAttribute("aria-pressed", `${withMoveNumbers}`);
    if (isPaused) coach.say();
    else if (speech.length > 0 && !view.over) coach.say(...speech);
    else coach.say(streakLine(match), remark(match), view.over && view.table !== null && guestOffer());
  }

  /** @type {string | null} How the game stood when it was last in view. */
  let seen = null;
  let wasPaused = false;
  match.watch(() => {
    const { game, view, isPaused } = match;
    const now = isPaused ? seen : JSON.stringify([game.record.moves, game.swap2, view.over]);
    const [hasChanged, isFirst, hasResumed] = [now !== seen, seen === null, wasPaused && !isPaused];
    [seen, wasPaused] = [now, isPaused];
    if (hasChanged || isPaused) [foul, warning.textContent] = [null, ""];
    if (hasChanged) adviser.followMove();
    else if (hasResumed) adviser.catchUp();
    draw();
    replier.replyIfDue();
    if (hasResumed) focusFirst(document);
    if (!hasChanged || isFirst) return;
    if (isRecord(match) || !harder.hidden) celebrate();
    else play(!view.over ? "move" : game.winner === game.person || !game.has_computer ? "right" : "deal");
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
    const area = boardArea(board);
    area.append(cover.node);
    const turn = h("section", "card inarow-turn", status, seats && seats.node, opening, warning);
    return gameFrame(heading, [area], [turn, coach.node]);
  }
  const stage = h(
    "div",
    "board-area inarow-stage",
    status,
    h("div", "inarow-fit", board.node),
    warning,
    entry,
    again,
    cover.node,
  );
  const clocks = seats && h("section", "card", seats.node);
  return gameFrame(heading, [stage], [mode === "row" && inlineOptions(match), clocks, coach.node]);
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
    game.swap2 && t("option-swap2-true"),
    view.mode !== "row" && view.settings.clock && clockName(view.settings.clock),
  );
}

/**
 * @param {Versus} match
 * @param {Rust.Side | null} side The one that won, or is to move.
 */
function headline({ game, view }, side) {
  if (!side) return t("inarow-draw");
  const event = view.over ? "won" : "turn";
  if (game.has_computer) return t(`inarow-${event}-computer-game`, { isYou: `${side === game.person}` });
  // After Swap2, two people know each other better by name than by colour.
  if (game.swap2) return t(`seat-${event}`, { name: seatName(game, side) });
  return t(`inarow-${event}`, { shape: shapeOf(side, game.squares, game.size) });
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
    const duty = swap2Speech(game);
    if (duty) return duty;
    if (wasHelped) return t("inarow-helped");
    if (game.size.renju) return t(game.forbidden.length > 0 ? "renju-crosses" : "renju-tip");
    if (view.mode !== "row") return t(view.is_first ? "teach-five" : "five-tip", { line: game.size.line });
    return view.is_first ? t("teach-row") : t(`inarow-tip-${opponent}`);
  }
  if (!game.winner)
    return t(opponent === "perfect" && view.placing ? "inarow-after-perfect-draw" : "inarow-after-draw");
  if (game.is_out_of_time) {
    return game.has_computer
      ? t("clock-you-lost")
      : t("clock-lost", { name: seatName(game, otherSide(game.winner)) });
  }
  if (!game.has_computer) return t("inarow-after-two");
  if (game.winner !== game.person) return t("inarow-after-loss");
  if (wasHelped) return t("inarow-helped");
  const next = nextStrength(match);
  return next ? t("five-opened", { level: next }) : t("inarow-after-win");
}
