// One pupil at a set, in a browser or at the teacher's own computer. Rust deals, judges and keeps the time.

/** @import { Child } from "../../lib/dom.js" */
/** @import { SeatKit } from "./types.js" */

import { listen } from "../../api.js";
import * as client from "../../client.js";
import { fill, focusFirst, h, whenChanged, write } from "../../lib/dom.js";
import { asAppError, explain } from "../../lib/errors.js";
import { offer } from "../../lib/haste.js";
import { dotted, formatNumber, formatTimeLeft, sentences, t } from "../../lib/words.js";
import { button, goOn } from "../../widgets/button.js";
import { icon } from "../../widgets/icons.js";
import { sizedArea } from "./area.js";

const STOPS = ["seat_lost", "pupil_removed", "room_closed"];
/** What was asked for no longer matters. */
const MOOT = ["cancelled", "illegal_action", "too_fast"];
const TICK_MS = 250;
/** Only asking shows that the line has died. */
const LONGEST_QUIET_MS = 15_000;
const HURRY_MS = 10_000;

/**
 * @param {SeatKit<any>} kit
 * @param {Rust.SeatView} first
 * @param {object} host
 * @param {() => unknown} host.leave
 * @param {(error: Rust.AppError) => unknown} host.stopped The seat is gone.
 * @param {Child} host.tools
 * @param {AbortSignal} signal
 */
export function seatScreen(kit, first, { leave, stopped, tools }, signal) {
  let [view, seenAt, waiting] = [first, performance.now(), 0];
  let askedAt = seenAt;
  /** The last item stays in view until the pupil has read its solution. */
  let isFinished = first.phase === "done";
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  const board = kit.board(
    (action) =>
      view.phase === "playing" ? sendFor((item) => client.seatAct(item, action)) : Promise.resolve(null),
    signal,
  );
  const [place, points, clock] = [
    h("span"),
    h("strong"),
    h("strong", { class: "seat-clock", role: "timer" }),
  ];
  const [stage, words, buttons] = [
    sizedArea("seat-stage"),
    h("p", { role: "status" }),
    h("div", "seat-buttons"),
  ];
  const whenPhaseChanges = whenChanged();

  /**
   * Requests go one at a time and in order, so that a hasty pupil loses none.
   * @param {() => Promise<Rust.SeatView>} request
   * @returns {Promise<Rust.AppError | null>}
   */
  function send(request) {
    async function run() {
      try {
        if (!signal.aborted) [view, seenAt] = [await request(), performance.now()];
        if (!signal.aborted) draw();
        return null;
      } catch (thrown) {
        const error = asAppError(thrown);
        if (STOPS.includes(error.code) && !signal.aborted) stopped(error);
        else if (!MOOT.includes(error.code) && error.code !== "bad_merge") write(words, explain(error));
        return error;
      } finally {
        waiting--;
      }
    }
    waiting++;
    askedAt = performance.now();
    const done = queue.then(run);
    queue = done;
    return done;
  }

  /** @param {(item: number) => Promise<Rust.SeatView>} request For the item that the pupil sees now. */
  function sendFor(request) {
    const { item } = view;
    return send(() => request(item));
  }

  const lookAgain = () => send(client.seatView);

  /** The page only counts down from what Rust last said, and asks again at the end. */
  function tick() {
    const left = view.left_ms === null ? null : view.left_ms - (performance.now() - seenAt);
    if (waiting === 0 && performance.now() - askedAt > LONGEST_QUIET_MS) lookAgain();
    clock.hidden = left === null;
    if (left === null) return;
    write(clock, formatTimeLeft(left));
    clock.classList.toggle("hurry", left <= HURRY_MS);
    if (left <= 0 && waiting === 0) lookAgain();
  }

  function draw() {
    const { phase, item, outcomes, task, solution } = view;
    const isBoardShown = task !== null && !(phase === "done" && (view.is_live || isFinished));
    write(place, phase !== "waiting" && outcomes.length > 1 ? `${item + 1} / ${outcomes.length}` : "");
    write(points, view.is_live || !kit.mayGiveUp ? formatNumber(view.points) : "");
    tick();
    if (!isBoardShown) fill(stage, notice());
    else if (!board.node.isConnected) fill(stage, board.node);
    const said =
      isBoardShown && board.show(task, { item, isOpen: phase === "playing", solution: solution?.sheet });
    write(words, isBoardShown ? sentences(verdict(), said) : "");
    words.dataset.outcome = view.mark?.outcome ?? "open";
    whenPhaseChanges([phase, item, isFinished], () => {
      fill(buttons, ...ways());
      if (phase === "playing") focusFirst(stage);
      else offer(buttons);
    });
  }

  function verdict() {
    const { mark, is_live, solution, seconds, phase } = view;
    if (!mark || mark.outcome === "open") return "";
    const isLate = seconds !== null && mark.ms >= seconds * 1000;
    const how =
      mark.outcome === "solved"
        ? t(is_live ? "seat-right-points" : "seat-right", mark)
        : isLate
          ? t("seat-time-up")
          : t(`seat-${mark.outcome}`);
    return sentences(how, is_live && !solution && phase === "between" && t("seat-wait-for-others"));
  }

  function summary() {
    const [count, solved] = [view.outcomes.length, view.outcomes.filter((it) => it === "solved").length];
    return view.mark?.outcome === "played"
      ? t("seat-final-score", { points: view.points })
      : t(solved > 0 ? "seat-final-solved" : "seat-final-none", { solved, count });
  }

  /** In place of the board. */
  function notice() {
    const { phase, is_live, name, set, game, outcomes, seconds } = view;
    const about = dotted(
      t(`set-items-${game}`, { count: outcomes.length }),
      seconds &&
        t(outcomes.length > 1 ? "seat-time-each" : "seat-time", { time: formatTimeLeft(seconds * 1000) }),
    );
    const lines =
      phase === "done"
        ? [summary(), is_live && t("seat-points", view)]
        : [
            dotted(set, about),
            t(`seat-how-${game}`),
            is_live && t(phase === "waiting" ? "seat-wait-for-teacher" : "seat-wait-for-next"),
          ];
    return h(
      "div",
      "seat-notice",
      phase === "done" && icon("star"),
      h("h2", "headline", t(phase === "done" ? "seat-well-done" : "seat-hello", { name })),
      ...lines.map((line) => line && h("p", {}, line)),
    );
  }

  function ways() {
    const { phase, is_live, item } = view;
    if (phase === "waiting")
      return [
        button(t("seat-not-me"), leave),
        !is_live && goOn(t("start"), () => send(() => client.seatBegin(0))),
      ];
    if (phase === "playing")
      return [
        board.controls,
        kit.mayGiveUp && !is_live && button(t("seat-skip"), () => sendFor(client.seatGiveUp)),
      ];
    if (phase === "done" && !is_live && !isFinished)
      return [goOn(t("seat-finish"), () => ((isFinished = true), draw()))];
    if (phase === "done") return [!is_live && button(t("seat-next-pupil"), leave)];
    return [!is_live && goOn(t("seat-next"), () => send(() => client.seatBegin(item + 1)))];
  }

  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  // A change may have come while the page was still loading.
  listen("seat", lookAgain, signal).then(lookAgain);
  document.addEventListener("visibilitychange", () => document.hidden || lookAgain(), { signal });
  draw();
  const heading = h("header", {}, h("h1", "name", view.name), place, clock, points, tools);
  return h(
    "main",
    { class: "desk", "data-game": view.game },
    heading,
    stage,
    h("footer", {}, words, buttons),
  );
}
