// A game in a row on any board, against the computer or another person.

/** @import { RowAction, RowView } from "../../../bindings.js" */
/** @import { Match } from "../../match.js" */

import { fill, focusFirst, h, hasFocusedControl } from "../../../lib/dom.js";
import { explain } from "../../../lib/errors.js";
import { RESULT_MS, offer } from "../../../lib/haste.js";
import { shake } from "../../../lib/motion.js";
import { navigate } from "../../../lib/navigation.js";
import { shownName } from "../../../lib/player.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { button, goOn } from "../../../widgets/button.js";
import { confirm } from "../../../widgets/dialog.js";
import { icon } from "../../../widgets/icons.js";
import { coachCard, gameFrame } from "../../frame.js";
import { guestOffer } from "../../guest-offer.js";
import { optionChoices } from "../../options.js";
import { createReplier } from "../../reply.js";
import { celebrate } from "../../result.js";
import { reviewMatch } from "../../review.js";
import { RowBoard, boardArea, cellName, isTicTacToe, mark, shapeOf } from "../board.js";
import { createCoach } from "../coach.js";
import { numberEntry } from "../number-entry.js";
import { STRENGTHS, TIC_TAC_TOE_OPTIONS, sizeName } from "../setup.js";

/** @typedef {Match<RowView, RowAction>} Row */

/**
 * @param {Row} match
 * @param {{ from?: import("../../../lib/navigation.js").Route }} details The review that a study came from.
 */
export function rowScreen(match, { from }) {
  const { size, squares, person } = match.game;
  const { kind, settings } = match.view;
  const isNumbered = isTicTacToe(size);
  let withMoveNumbers = false;

  const board = new RowBoard(size, (number) => place(`${number}`));
  const status = h("h2", { class: "row-status", role: "status" });
  const warning = h("p", { class: "row-warning", role: "alert" });
  const entry = numberEntry(place);
  const adviser = createCoach(match, draw);
  const replier = createReplier(match);
  const again = goOn(t("play-again"), () => match.restart());
  const harder = button(t("next-level"), () => match.restart({ strength: settings.strength + 1 }), {
    look: "primary",
    key: "L",
  });
  const review = button(t("review"), () => reviewMatch(match.view), { key: "R" });
  const undo = button(t("undo"), () => match.undo(), { key: "U", repeats: true });
  const resign = button(t("resign"), askToResign);
  const restart = button(t("restart"), () => match.restart(), { key: "N" });
  const numbers = button(t("move-numbers"), toggleNumbers, { key: "M" });
  const live = [...adviser.buttons, undo, resign, restart];
  const coach = coachCard(
    [t("coach")],
    [...live, review, !isNumbered && numbers, harder, !isNumbered && again, replier.retry],
  );

  /** @param {string} typed */
  async function place(typed) {
    const refusal = await match.act({ type: "place", number: typed });
    if (!refusal || refusal.code === "not_now") return true;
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
    const { speech, notes } = adviser.present();
    const subject = view.over ? game.winner : game.to_move;
    const shape = subject && shapeOf(subject, squares);
    board.show(game, withMoveNumbers);
    board.annotate(notes);
    fill(status, shape && mark(shape), headline(match, shape));
    for (const control of [entry, ...live]) control.hidden = view.over;
    undo.hidden = view.over && !view.can_undo;
    board.node.inert = view.over;
    again.hidden = review.hidden = !view.over;
    harder.hidden = !(
      game.winner === person &&
      !view.helped &&
      STRENGTHS.includes(settings.strength + 1) &&
      settings.strength
    );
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
    game: "row",
    title: t(`mode-${kind}`),
    subtitle: subtitle(match),
    back: () => navigate(from?.name ?? "home", from?.details),
  };
  if (!isNumbered) {
    return gameFrame(
      heading,
      [boardArea(board)],
      [h("section", "card row-turn", status, warning), coach.node],
    );
  }
  const stage = h(
    "div",
    "board-area row-stage",
    status,
    h("div", "row-fit", board.node),
    warning,
    entry,
    again,
  );
  return gameFrame(heading, [stage], [kind === "row" && inlineOptions(match), coach.node]);
}

/** @param {Row} match */
function inlineOptions(match) {
  const node = h("section", "card stack");
  /** @returns {void} */
  const show = () =>
    fill(
      node,
      ...optionChoices(
        TIC_TAC_TOE_OPTIONS,
        match.view.settings,
        async (change) => (await match.restart(change)) || show(),
      ),
    );
  show();
  return node;
}

/** @param {Row} match */
function subtitle({ game, view: { kind, settings, table } }) {
  if (kind === "studyrow") return t("study-subtitle");
  const opponent =
    settings.opponent === "perfect" && !table ? "strongest" : `option-opponent-${settings.opponent}`;
  const level = () =>
    settings.strength ? t("five-level-number", { level: settings.strength }) : t(opponent);
  const players = game.has_computer
    ? t("row-against", { name: shownName(), level: level() })
    : t("row-two-people");
  return [players, kind === "boardrow" && sizeName(game.size), game.size.exact && t("option-exact-true")]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Row} match
 * @param {"square" | "circle" | null} shape Of the side that won, or is to move.
 */
function headline({ game, view }, shape) {
  if (!shape) return t("row-draw");
  const event = view.over ? "won" : "turn";
  const isYou = `${(shape === "square") === (game.person === game.squares)}`;
  return game.has_computer ? t(`row-${event}-computer-game`, { isYou }) : t(`row-${event}`, { shape });
}

/** @param {Row} match */
const isRecord = ({ view: { placing } }) => placing?.is_own_best && placing.points > 1;

/** @param {Row} match */
function streakLine(match) {
  const streak = match.view.placing?.points ?? 0;
  if (isRecord(match)) return h("p", "record", icon("star"), t("row-record", { streak }));
  return streak > 1 && t("streak-of", { count: streak });
}

/** @param {Row} match */
function remark({ game, view }) {
  const { opponent } = view.settings;
  const wasHelped = view.helped && view.table !== null;
  if (!view.over) {
    if (wasHelped) return t("row-helped");
    if (view.kind !== "row") return t(view.is_first ? "teach-five" : "five-tip", { line: game.size.line });
    return view.is_first ? t("teach-row") : t(`row-tip-${opponent}`);
  }
  if (!game.winner)
    return t(opponent === "perfect" && view.placing ? "row-after-perfect-draw" : "row-after-draw");
  if (!game.has_computer) return t("row-after-two");
  if (game.winner !== game.person) return t("row-after-loss");
  if (wasHelped) return t("row-helped");
  const next = view.settings.strength + 1;
  return next > 1 && STRENGTHS.includes(next) ? t("five-opened", { level: next }) : t("row-after-win");
}
