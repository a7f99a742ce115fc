// A game of 2048, for the high scores, against the clock or as a study, with the coach at hand.

/** @import { Mode, PlayDetails } from "../../../play/types.js" */
/** @import { Warning } from "../safety-net.js" */
/** @import { FreeGame, FreeMode } from "../types.js" */

import { announce, h, whenChanged } from "../../../lib/dom.js";
import { painted } from "../../../lib/motion.js";
import { navigate } from "../../../lib/navigation.js";
import { play } from "../../../lib/sound.js";
import { formatNumber, t } from "../../../lib/words.js";
import { challengeHeading, challengeName, isDaily } from "../../../play/challenge.js";
import { coachCard, curtain, gameFrame, pauseNotice, stat, statCard } from "../../../play/frame.js";
import { celebrate, recordLine } from "../../../play/result.js";
import { reviewMatch } from "../../../play/review.js";
import { button, relabel } from "../../../widgets/button.js";
import { confirm } from "../../../widgets/dialog.js";
import { TileBoard, tileSwatch } from "../board.js";
import { directionStrip, hintMarks, hintNote, lessonNote, reasonSentence } from "../coach.js";
import { createCountdown } from "../countdown.js";
import { endNotice, restartLabel, winNotice } from "../notices.js";
import { safetyNet } from "../safety-net.js";
import { steering } from "../steering.js";
import { createWatch } from "../watch.js";

const MOVES_TAUGHT = 20;

/** @type {Mode<FreeMode>} */
export const unlisted = {
  screen: twenty48Screen,
  describe: ({ side, score, moves, tile }) => ({
    sign: tileSwatch(tile),
    figure: formatNumber(score),
    details: [t(`option-side-${side}`), t("move-count", { count: moves })],
    score,
  }),
  boast: ({ moves }) => t("move-count", { count: moves }),
};

/** @type {Mode<"2048">} */
export const classic = {
  ...unlisted,
  status({ live, best, level: tile }) {
    const score = live?.game.score;
    if (score) return t(best ? "status-2048-live-best" : "status-2048-live", { score, best });
    return best && tile ? t("status-2048-best", { best, tile: `${tile}` }) : t("status-2048");
  },
  tableWords: ({ side, four_in }) => ({
    group: t(`option-side-${side}`),
    label: t("four-chance-short", { chance: four_in }),
    note: t("scoring-2048"),
  }),
};

/** @type {Mode<"timed2048">} */
export const timeTrial = {
  ...unlisted,
  describe: ({ score, moves, tile }, { settings }) => ({
    sign: tileSwatch(tile),
    figure: formatNumber(score),
    details: [t(`option-minutes-${settings.minutes}`), t("move-count", { count: moves })],
    score,
  }),
  status({ live, best }) {
    const score = live?.game.score;
    if (score) return t(best ? "status-2048-live-best" : "status-2048-live", { score, best });
    return best ? t("status-time-trial-best", { best }) : t("status-timed2048");
  },
  tableWords: ({ minutes }) => ({
    group: t("mode-timed2048"),
    label: t(`option-minutes-${minutes}`),
    note: t("scoring-timed2048"),
  }),
};

/**
 * @param {FreeGame} match
 * @param {PlayDetails} details
 */
function twenty48Screen(match, { opening, from }) {
  /** @type {Rust.Twenty48Advice | null} */
  let advice = null;
  /** @type {Warning | null} */
  let warning = null;

  const board = new TileBoard(match.game.side);
  const cover = curtain(board.node);
  const countdown = createCountdown(match);
  const whenPauseChanges = whenChanged();
  const watch = createWatch(match, drawCoach);
  const guard = safetyNet(match, (held) => {
    [advice, warning] = [null, held];
    play("wrong");
    drawCoach();
  });
  /** @type {<T extends unknown[]>(then: (...args: T) => unknown) => (...args: T) => void} */
  const takingOver =
    (then) =>
    (...args) => {
      watch.stop();
      then(...args);
    };
  const pad = steering(board.node, takingOver(slide), match.signal);
  const [score, best, moves] = [stat(t("score")), stat(t("best")), stat(t("moves"))];
  const hint = button(t("hint"), takingOver(askForHint), { key: "T" });
  const watchButton = button(t("watch"), () => (watch.isOn() ? watch.stop() : watch.start()), { key: "P" });
  const undo = button(
    t("undo"),
    takingOver(() => match.undo()),
    { key: "U", repeats: true },
  );
  const net = button(t("safety-net"), takingOver(toggleNet), { key: "G" });
  const review = button(
    t("review"),
    takingOver(async () => (await match.allowHelp()) && reviewMatch(match.view)),
    { key: "R" },
  );
  const restart = button(
    restartLabel(match.view),
    takingOver(() => match.restart()),
    { key: "N" },
  );
  const finish = button(t("finish"), takingOver(askToFinish), { key: "F" });
  const playAnyway = button(t("play-it-anyway"), slideAnyway, { key: "Y" });
  const thinkAgain = button(t("think-again"), dropWarning, { key: "Escape" });
  const coach = coachCard([
    thinkAgain,
    playAnyway,
    pad,
    watch.paceChoice,
    hint,
    countdown?.pause ?? watchButton,
    undo,
    !countdown && net,
    review,
    challengeName(match.view) && finish,
    !isDaily(match.view) && restart,
  ]);

  /** @param {Rust.Direction} direction */
  function slide(direction) {
    dropWarning();
    guard.slide(direction);
  }

  function slideAnyway() {
    if (warning) match.act({ type: "slide", direction: warning.direction });
    dropWarning();
  }

  /** At once, so that a second key cannot play the held move on another board. */
  function dropWarning() {
    if (!warning) return;
    warning = null;
    drawCoach();
  }

  async function askToFinish() {
    const { points, is_helped } = match.view.result;
    const text = is_helped ? t("finish-text-helped", { points: points ?? 0 }) : t("finish-text");
    if (await confirm(t("finish-title"), text, t("finish"))) match.act({ type: "stop" });
  }

  async function askForHint() {
    if (!(await match.allowHelp())) return;
    const answer = await match.ask({ type: "hint" });
    [advice, warning] = [answer?.type === "hint" ? answer.value : null, null];
    drawCoach();
  }

  async function toggleNet() {
    const on = !match.game.safety_net;
    if (on && !(await match.allowHelp())) return;
    await match.act({ type: "safety_net", on });
  }

  function drawFigures() {
    const { game, view } = match;
    score.set(game.score);
    best.set(Math.max(view.best ?? 0, view.helped ? 0 : game.score));
    moves.set(game.moves);
  }

  /** A frame behind the tiles, so that a key's first frame has only the board to paint. */
  function followMove() {
    drawFigures();
    announce(t("announce-tiles", { score: match.game.score, board: board.node.ariaLabel }));
  }

  function drawCoach() {
    const { game, view } = match;
    [pad.hidden, watch.paceChoice.hidden, playAnyway.hidden] = [
      watch.isOn(),
      !watch.isOn(),
      warning === null,
    ];
    thinkAgain.hidden = playAnyway.hidden;
    // A warning needs their room.
    review.hidden = restart.hidden = finish.hidden = warning !== null;
    relabel(watchButton, t(watch.isOn() ? "pause" : "watch"));
    finish.disabled = hint.disabled = watchButton.disabled = net.disabled = view.over || game.asks_to_go_on;
    hint.disabled ||= match.isPaused;
    undo.disabled = !view.can_undo || match.isPaused;
    review.disabled = game.moves === 0;
    net.setAttribute("aria-pressed", `${game.safety_net}`);
    if (warning?.verdict.reason && warning.verdict.better) {
      const { reason, better } = warning.verdict;
      board.point({ cells: reason.cells, worse: warning.direction });
      const why = reasonSentence(reason, warning.direction, better);
      coach.say(lessonNote(h("h3", "warning", t("are-you-sure")), reason.idea, why));
    } else if (advice && !match.isPaused) {
      board.point(hintMarks(advice));
      coach.say(hintNote(advice), directionStrip(advice));
    } else {
      const earlier = view.over || watch.isOn() || view.mode !== "2048" ? null : view.left_behind;
      board.point();
      coach.say(watch.isOn() ? t("watching") : remark(match), earlier?.is_own_best && recordLine(earlier));
    }
  }

  match.watch((before) => {
    const { game, view } = match;
    const hasMoved = before !== null && game.moves === before.moves + 1;
    if (before?.moves !== game.moves) board.show(game.tiles, hasMoved ? game.motions : []);
    whenPauseChanges(match.isPaused, () => before && !hasMoved && board.show(game.tiles));
    countdown?.draw();
    if (before?.moves !== game.moves || before.safety_net !== game.safety_net) advice = warning = null;
    if (hasMoved && !watch.isOn()) play(game.score > before.score ? "merge" : "move");
    if (!before && view.mode === "2048" && view.left_behind?.is_own_best) celebrate();
    if (view.over) cover.show("over", () => endNotice(match));
    else if (match.isPaused) cover.show("paused", () => pauseNotice(match, t("time-trial-paused")));
    else cover.show(game.asks_to_go_on ? "won" : null, () => winNotice(match, hasMoved));
    if (hasMoved && !watch.isOn()) painted().then(followMove);
    else drawFigures();
    if (game.safety_net) painted().then(() => (watch.isOn() ? null : guard.lookAhead()));
    drawCoach();
  });
  if (opening === "watch") watch.start();

  const { mode, table, settings } = match.view;
  const subtitle =
    challengeName(match.view) ??
    (countdown && t(`option-minutes-${countdown.minutes}`)) ??
    (table && "four_in" in settings ? t("four-chance", { chance: settings.four_in }) : t("study-subtitle"));
  const back = from && (() => navigate(from.name, from.details));
  return gameFrame(
    { game: "twenty48", title: t(`mode-${mode}`), subtitle, back, ...challengeHeading(match.view) },
    [h("div", "board-area square", board.node, cover.node)],
    [
      countdown?.node,
      table && !isDaily(match.view) ? statCard(score, best, moves) : statCard(score, moves),
      coach.node,
    ],
  );
}

/** @param {FreeGame} match */
function remark({ game, view }) {
  if (view.over) return t("twenty48-after");
  if (game.safety_net) return t("safety-net-on");
  if (!view.table) return t("study-tip");
  if (view.left_behind) return t("twenty48-left-behind", view.left_behind);
  if (view.helped)
    return t(view.placing?.is_own_best ? "twenty48-helped-record" : "twenty48-helped", {
      points: view.result.points ?? 0,
    });
  if (view.mode === "timed2048") return t(view.clock ? "time-trial-tip" : "time-trial-ready");
  if (challengeName(view)) return t(`about-${view.mode}`);
  return view.is_first && game.moves < MOVES_TAUGHT
    ? t("teach-2048", { tile: `${game.winning_tile}` })
    : t("twenty48-tip");
}
