// Tic-tac-toe, against the computer or another person.

/** @import { RowAction, RowView, Side } from "../../bindings.js" */
/** @import { Match } from "../match.js" */

import * as api from "../../api.js";
import { fill, focusFirst, h } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { shake } from "../../lib/motion.js";
import { shownName } from "../../lib/player.js";
import { play } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { textInput } from "../../widgets/form.js";
import { icon } from "../../widgets/icons.js";
import { extraKeys } from "../../widgets/shortcuts.js";
import { coachCard, gameFrame } from "../frame.js";
import { optionChoices } from "../options.js";
import { celebrate, guestOffer } from "../result.js";
import { RowBoard, mark } from "./board.js";

/** @typedef {Match<RowView, RowAction>} Row */

export const ROW_OPTIONS = { opponent: ["easy", "normal", "perfect", null], squares: ["first", "second"] };
/** Lets a player see their own move land before the reply. */
const REPLY_DELAY_MS = 350;

/** @param {Row} match */
export function rowScreen(match) {
  const { settings } = match.view;
  /** @param {Side} side */
  const shapeOf = (side) => (side === settings.squares ? "square" : "circle");
  const board = new RowBoard(3, (number) => place(`${number}`));
  const status = h("h2", { class: "row-status", role: "status" });
  const warning = h("p", { class: "row-warning", role: "alert" });
  const number = textInput({
    name: "cell",
    inputmode: "numeric",
    "aria-label": t("cell-number"),
    placeholder: "1–9",
    "data-shortcuts": true,
    "data-first": true,
  });
  const entry = h(
    "form",
    { class: "row-entry", onsubmit },
    number,
    button(t("place"), "submit"),
    extraKeys(t("keys-place"), "1–9", "Enter"),
  );
  const again = button(t("play-again"), () => match.restart(), {
    look: "primary",
    key: "Enter",
    first: true,
  });
  const askAgain = button(t("try-again"), askForReply, { look: "primary" });
  askAgain.hidden = true;
  const undo = button(t("undo"), () => match.undo(), { key: "U" });
  const restart = button(t("restart"), () => match.restart(), { key: "N" });
  const coach = coachCard([t("coach")], [undo, restart, askAgain]);
  const options = h("section", "card stack");
  const stage = h(
    "div",
    "board-area row-stage",
    status,
    h("div", "row-fit", board.node),
    warning,
    entry,
    again,
  );

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = number.value;
    number.value = "";
    if ((await place(typed)) || number.value !== "") return;
    number.value = typed;
    number.select();
  }

  /** @param {string} typed */
  async function place(typed) {
    const refusal = await match.act({ type: "place", number: typed });
    if (!refusal || refusal.code === "not_now") return true;
    warning.textContent = explain(refusal);
    if (refusal.code === "cell_taken") board.refuse(refusal.number);
    shake(warning);
    play("wrong");
    return false;
  }

  async function askForReply() {
    askAgain.hidden = true;
    askAgain.hidden = (await match.think(api.computerMove)) || !match.view.computer_to_move;
  }

  let reply = 0;
  function replySoon() {
    clearTimeout(reply);
    if (match.view.computer_to_move) reply = setTimeout(() => askForReply(), REPLY_DELAY_MS);
  }

  function showOptions() {
    fill(
      options,
      ...optionChoices(
        ROW_OPTIONS,
        settings,
        async (change) => (await match.restart(change)) || showOptions(),
      ),
    );
  }
  showOptions();

  match.watch((before) => {
    const { game, view } = match;
    const hasChanged = before?.last_cell !== game.last_cell;
    board.show(
      game.cells.map((side) => side && shapeOf(side)),
      game.last_cell,
      game.line,
    );
    board.node.inert = entry.hidden = view.over;
    again.hidden = !view.over;
    const subject = view.over ? game.winner : game.to_move;
    fill(status, subject && mark(shapeOf(subject)), headline(match, subject && shapeOf(subject)));
    undo.disabled = !view.can_undo;
    const streak = view.placing?.points ?? 0;
    const isRecord = view.placing?.is_own_best && streak > 1;
    const streakLine = isRecord
      ? h("p", "record", icon("star"), t("row-record", { streak }))
      : streak > 1 && t("streak-of", { count: streak });
    coach.say(streakLine, advice(match), view.over && view.table !== null && guestOffer());
    if (!hasChanged) return;
    warning.textContent = "";
    replySoon();
    if (isRecord) celebrate();
    else if (before)
      play(!view.over ? "move" : game.winner === settings.squares || !view.table ? "right" : "deal");
    if (view.over && !document.querySelector("dialog[open]")) focusFirst(stage);
  });

  const subtitle = settings.opponent
    ? t("row-against", { name: shownName(), level: t(`option-opponent-${settings.opponent}`) })
    : t("row-two-people");
  return gameFrame({ game: "row", title: t("mode-row"), subtitle }, [stage], [options, coach.node]);
}

/**
 * @param {Row} match
 * @param {"square" | "circle" | null} shape Of the side that won, or is to move.
 */
function headline({ view }, shape) {
  if (!shape) return t("row-draw");
  const event = view.over ? "won" : "turn";
  return view.settings.opponent ? t(`row-${event}-computer-game`, { shape }) : t(`row-${event}`, { shape });
}

/** @param {Row} match */
function advice({ game, view }) {
  const { opponent, squares } = view.settings;
  if (!view.over) {
    if (view.helped && opponent) return t("row-helped");
    return view.is_first ? t("teach-row") : t(`row-tip-${opponent}`);
  }
  if (!game.winner) return t(opponent === "perfect" ? "row-after-perfect-draw" : "row-after-draw");
  if (!opponent) return t("row-after-two");
  if (game.winner !== squares) return t("row-after-loss");
  return t(view.helped ? "row-helped" : "row-after-win");
}
