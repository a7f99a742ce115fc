// One board and one move list, with the coach's review on one side of a switch and the engine on the other.

/** @import { ReviewDetails } from "../review.js" */
/** @import { ReviewHost } from "../reviewer.js" */
/** @import { AnalysisKit } from "./types.js" */

import * as client from "../../client.js";
import { gameOf } from "../../lib/catalogue.js";
import { fill, h, isDialogOpen, whenChanged } from "../../lib/dom.js";
import { isPlain } from "../../lib/keys.js";
import { navigate } from "../../lib/navigation.js";
import { formatDate, t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { extraKeys } from "../../widgets/extra-keys.js";
import { withConsent } from "../consent.js";
import { gameFrame } from "../frame.js";
import { ReviewPanel } from "../review-panel.js";
import { Stepper } from "../stepper.js";
import { OpenAnalysis } from "./document.js";
import { engineCard } from "./engine.js";
import { moveList } from "./move-list.js";
import { notes } from "./notes.js";
import { listenForPaste, offerToOpen } from "./open.js";
import { offerToSave } from "./save.js";

/**
 * @param {AnalysisKit<any>} kit
 * @param {object} opened
 * @param {Rust.AnalysisView<any>} opened.analysis
 * @param {Rust.ReviewView | null} opened.review Of the stored game that it was opened from.
 * @param {ReviewDetails} opened.details
 * @param {() => unknown} opened.back
 * @param {ReviewHost["playOn"]} opened.playOn
 * @param {AbortSignal} signal
 */
export async function analysisScreen(kit, { analysis: first, review: game, details, back, playOn }, signal) {
  const { place } = details;
  const view = place === undefined ? first : await client.editAnalysis({ type: "go", place });
  const analysis = new OpenAnalysis(view, draw, signal);
  let hasStepped = place !== undefined;
  let hasName = false;
  let isAnalysing = !game || details.isAnalysing === true;
  /** @type {ReviewPanel | null} */
  let review = null;

  /** @param {Rust.AnalysisEdit<any>} change */
  function edit(change) {
    hasStepped = true;
    stepper.stop();
    if (change.type === "play") isAnalysing = true;
    // Under other rules the coach's verdicts no longer hold.
    if (change.type === "restart") review = null;
    return analysis.edit(change);
  }
  const stepper = new Stepper((type) => ((hasStepped = true), analysis.edit({ type })), signal);
  const board = kit.board(view, { edit, analyse, signal, view: () => analysis.view });
  const [engine, added] = [engineCard(board, signal), notes(analysis, () => stepper.stop())];
  const list = moveList(board.label, edit);
  const [title, subtitle, above] = [h("span"), h("span"), h("div", "panel")];
  const sides = [button(t("review"), showReview, { key: "V" }), button(t("analyse"), analyse, { key: "V" })];
  const playHere = button(t("play-from-here"), playFromHere, { look: "primary", key: "T" });
  const files = [
    button(t("set-up"), setUp),
    button(t("open-record"), () => offerToOpen(kit, analysis.view.start), { key: "O" }),
    button(t("save-record"), () => offerToSave(kit, board, analysis), { key: "C" }),
  ];
  const editing = [
    h("header", {}, ...board.options, added.tools),
    added.comment,
    h("div", "file-buttons", ...files),
  ];
  const screen = gameFrame(
    { game: gameOf(kit.mode), title, subtitle, back, tools: h("div", "side-switch", ...sides) },
    [],
    [
      above,
      h("section", "card moves", editing[0], list.node, editing[1]),
      h("div", "board-controls", stepper.node, editing[2], playHere, extraKeys(t("keys-variations"), "↑ ↓")),
    ],
  );
  const stage = /** @type {HTMLElement} */ (screen.querySelector(".stage"));
  const whenSideChanges = whenChanged();

  // Until the view is back nobody knows which keys apply, so none is dropped.
  analysis.onEdit = () => {
    stepper.show({ canGoBack: true, canGoOn: true, moves: analysis.view.places });
    added.enableTools();
    sides[0].disabled = false;
  };

  /**
   * The first change to a game makes an analysis of its own, which History must tell from the others.
   * @param {Rust.ReviewView} game
   */
  function nameAfter({ mode }) {
    hasName = true;
    const name = t("variations-of", { game: t(`mode-${mode}`), date: formatDate(Date.now()) });
    analysis.request(async () => (analysis.view.name ? null : client.nameAnalysis(name)));
  }

  function draw() {
    const { view, isBusy } = analysis;
    const shown = isAnalysing || view.reviewed === null ? null : review;
    // A match or a lesson that is opened from here leads back to this move.
    Object.assign(
      details,
      { place: view.place, isAnalysing },
      view.id !== null && { source: { analysis: view.id } },
    );
    whenSideChanges(shown?.serial, () => arrange(shown));
    if (!isBusy)
      stepper.show({ canGoBack: view.can_go_back, canGoOn: view.next.length > 0, moves: view.places });
    if (game && view.id !== null && !hasName) nameAfter(game);
    added.show(view);
    sides[0].disabled = !isBusy && view.places === 1;
    playHere.disabled = board.playFrom(view) === null;
    if (shown) shown.show(view.reviewed ?? 0);
    else engine.show(view, isBusy);
    list.show(view, review?.dots ?? [], shown !== null);
  }

  /** @param {ReviewPanel | null} shown */
  function arrange(shown) {
    if (shown) engine.hide();
    const onStage = shown?.stage ?? [board.area];
    // A board that both sides share stays where it is, and so keeps the focus.
    if (onStage[0] !== stage.firstChild) fill(stage, ...onStage);
    fill(above, ...(shown?.side ?? [engine.node]));
    fill(title, t(shown ? "review" : "analysis"));
    fill(subtitle, shown?.subtitle ?? added.name);
    for (const part of editing) part.hidden = shown !== null;
    screen.dataset.side = shown ? "review" : "analysis";
    sides.forEach((side, index) => {
      const isCurrent = (index === 0) === (shown !== null);
      side.setAttribute("aria-pressed", `${isCurrent}`);
      if (isCurrent) side.removeAttribute("aria-keyshortcuts");
      else side.setAttribute("aria-keyshortcuts", "V");
    });
  }

  /** @param {Rust.ReviewView} opened */
  function beginReview(opened) {
    const jump = (/** @type {number} */ index) => edit({ type: "go_in_review", index });
    const panel = (review = new ReviewPanel(opened, board.reviewer, { jump, playOn }));
    const heard = () =>
      review === panel && (engine.node.isConnected ? list.show(analysis.view, panel.dots, false) : draw());
    panel.judge(heard, signal).then((index) => {
      if (index !== undefined && !hasStepped && !isAnalysing) analysis.edit({ type: "go_in_review", index });
    });
  }

  function analyse() {
    isAnalysing = true;
    draw();
  }

  function showReview() {
    return analysis.request(async () => {
      const { view } = analysis;
      if (view.places === 1) return null;
      const isCovered = review !== null && view.is_line_reviewed;
      if (!isCovered) {
        const opened = await withConsent(client.reviewAnalysis);
        if (!opened) return null;
        hasStepped = view.next.length > 0;
        beginReview(opened);
      }
      isAnalysing = false;
      return client.editAnalysis({ type: "back_to_review" });
    });
  }

  async function playFromHere() {
    await analysis.settled();
    const settings = board.playFrom(analysis.view);
    return settings && playOn(kit.mode, settings);
  }

  async function setUp() {
    await analysis.settled();
    return navigate("set-up", {
      mode: kit.mode,
      start: kit.startAt(analysis.view),
      from: details.from,
      board: details,
    });
  }

  /** @param {KeyboardEvent} event */
  function switchVariation(event) {
    const isInField = event.target instanceof Element && event.target.matches("input, textarea, .speech");
    if (!["ArrowUp", "ArrowDown"].includes(event.key) || event.defaultPrevented || event.shiftKey) return;
    if (isInField || !isPlain(event) || isDialogOpen()) return;
    event.preventDefault();
    edit({ type: "switch", is_down: event.key === "ArrowDown" });
  }

  addEventListener("keydown", switchVariation, { signal });
  listenForPaste(kit, () => analysis.view.start, signal);
  if (game) beginReview(game);
  else if (details.isAnalysing === false) showReview();
  draw();
  return screen;
}
