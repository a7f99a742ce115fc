// The page that a pupil's browser gets from a room: the room's number, a name, and then the set.

import { useTransport } from "./api.js";
import * as client from "./client.js";
import { seatKit } from "./games/seats.js";
import { fill, focusFirst, h } from "./lib/dom.js";
import { asAppError, explain } from "./lib/errors.js";
import { listenForKeys } from "./lib/keys.js";
import { language, usePupilsPreferences } from "./lib/preferences.js";
import { dial } from "./lib/socket.js";
import { languageName, loadSeatWords, t } from "./lib/words.js";
import { doorCard, nameList, numberForm } from "./play/seat/door.js";
import { seatScreen } from "./play/seat/screen.js";
import { button } from "./widgets/button.js";

/** An older number is another lesson's, and a class that tried it unasked would use up its wrong tries. */
const NUMBER_LASTS_MS = 2 * 60 * 60 * 1000;

/** @type {{ language?: "en" | "zh", number?: string, typedAt?: number, token?: string }} */
const kept = recall();
let shown = new AbortController();
/** Whether the last word from the room was that it has closed. */
let isClosed = false;

/** A browser may refuse to store anything. The page then works, but asks for the name again after a reload. */
function recall() {
  try {
    return JSON.parse(localStorage.getItem("seat") ?? "{}");
  } catch {
    return {};
  }
}

/** @param {typeof kept} change */
function keep(change) {
  Object.assign(kept, change);
  try {
    localStorage.setItem("seat", JSON.stringify(kept));
  } catch {
    // As above.
  }
}

/** @param {(signal: AbortSignal) => Node | Promise<Node>} build */
async function show(build) {
  shown.abort();
  const { signal } = (shown = new AbortController());
  const node = await build(signal);
  if (signal.aborted) return;
  fill(/** @type {HTMLElement} */ (document.getElementById("page")), node);
  focusFirst(document);
}

function languageButton() {
  const other = language() === "zh" ? "en" : "zh";
  async function change() {
    keep({ language: other });
    await usePupilsPreferences(other);
    await enter();
  }
  return h("button", { class: "chip", lang: other, onclick: change }, languageName(other));
}

/** Goes as far as what the browser has kept will lead. */
async function enter() {
  isClosed = false;
  try {
    if (kept.token) await sit(await client.returnToSeat(kept.token));
    else if (kept.number && Date.now() - (kept.typedAt ?? 0) < NUMBER_LASTS_MS)
      await chooseName(await client.knock(kept.number));
    else await askForNumber();
  } catch (thrown) {
    const error = asAppError(thrown);
    if (error.code === "seat_lost") keep({ token: undefined });
    else if (["wrong_room_number", "too_many_guesses"].includes(error.code)) keep({ number: undefined });
    else return error.code === "cancelled" ? undefined : explainStop(error);
    await enter();
  }
}

function askForNumber() {
  /** @param {string} number */
  async function knock(number) {
    const door = await client.knock(number);
    keep({ number, typedAt: Date.now() });
    await chooseName(door);
  }
  return show(() => doorCard(t("seat-welcome"), languageButton(), numberForm(knock)));
}

/** @param {Rust.DoorView} door */
function chooseName(door) {
  /** @param {Rust.Seated} seated */
  const seated = ({ token, view }) => (keep({ token }), sit(view));
  const lookAgain = () => client.knock(kept.number ?? "");
  return show(() => doorCard(door.class, languageButton(), nameList(door, { seated, lookAgain })));
}

/** @param {Rust.SeatView} view */
function sit(view) {
  async function leave() {
    keep({ token: undefined });
    await client.leaveSeat();
    await enter();
  }
  return show(async (signal) => {
    const [kit] = await Promise.all([seatKit(view.game), loadSeatWords(view.game)]);
    return seatScreen(kit, view, { leave, stopped: explainStop, tools: languageButton() }, signal);
  });
}

/**
 * A seat that was lost is not taken back unasked, or two pages would take it from each other for ever.
 * @param {Rust.AppError} error
 */
function explainStop(error) {
  isClosed = error.code === "room_closed";
  const again = !isClosed && button(t("try-again"), enter, { look: "primary" });
  return show(() => doorCard(t("app-name"), null, h("p", { role: "alert" }, explain(error)), again));
}

/** @param {boolean} isUp */
function lineChanged(isUp) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("offline"));
  [notice.hidden, notice.textContent] = [isUp || isClosed, t("seat-offline")];
  if (isUp) enter();
}

// The QR code carries the number. Another number is another room.
const scanned = location.hash.slice(1);
if (scanned && scanned !== kept.number) keep({ token: undefined });
if (scanned) keep({ number: scanned, typedAt: Date.now() });
history.replaceState(null, "", "/");
addEventListener("hashchange", () => location.reload());
listenForKeys(() => {});
loadSeatWords();
usePupilsPreferences(kept.language ?? (navigator.language.startsWith("zh") ? "zh" : "en")).then(() =>
  useTransport(dial(lineChanged)),
);
