// Quick 24: a run of hands against the clock.

/** @import { Match, Mode } from "../../../play/types.js" */

import { fill, h, whenChanged } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { play } from "../../../lib/sound.js";
import { formatNumber, t } from "../../../lib/words.js";
import { challengeHeading, challengeName, dailyDoneButton, isDaily } from "../../../play/challenge.js";
import { IN_VIEW, coachCard, curtain, pauseNotice, stat, statRow } from "../../../play/frame.js";
import { finalScore, guestOffer, placingLine, scoresButton } from "../../../play/result.js";
import { reviewMatch } from "../../../play/review.js";
import { actions, button, goOn } from "../../../widgets/button.js";
import { icon } from "../../../widgets/icons.js";
import { debriefParts } from "../coach.js";
import { make24Reviewer } from "../reviewer.js";
import { countdownRing } from "../ring.js";
import { cardTable } from "../table.js";
import { describeHands, equation } from "../wording.js";

/** @typedef {Match<"quick24" | "daily24" | "code24">} Run */

const OUTCOME_SIGNS = { solved: "●", hinted: "◐", missed: "○", unseen: "○" };

/** @type {Mode<"quick24" | "daily24" | "code24">} */
export const quick = {
  screen: quickScreen,
  reviewer: make24Reviewer,
  describe({ score, is_complete, ...count }, { is_live }) {
    // A run that was left before its end has no score.
    const figure = typeof score === "number" && (is_live ? formatNumber(score) : t("unfinished"));
    return { ...describeHands(count, figure), score, isComplete: is_complete };
  },
  status({ live, level: best }) {
    if (live?.game.level)
      return t(best ? "status-quick-live-best" : "status-quick-live", { level: live.game.level, best });
    return best ? t("status-quick-best", { best }) : t("status-quick24");
  },
  tableWords: (settings) => ({
    label: t(/** @type {Rust.Ordinary} */ (settings).gentle ? "rules-gentle" : "rules-standard"),
    note: t("scoring-quick24"),
  }),
  boast: ({ outcomes }) => (outcomes ?? []).map((how) => OUTCOME_SIGNS[how]).join(""),
};

/** @param {Run} match */
function quickScreen(match) {
  let touchedLevel = 0;
  const { felt, frame } = cardTable(match, () => {
    if (touchedLevel !== match.game.level) match.act({ type: "touch" });
    touchedLevel = match.game.level;
  });
  const cover = curtain(felt.node);
  const ring = countdownRing();
  const [tested, passed, score] = [stat(t("tested")), stat(t("passed")), stat(t("score"))];
  const [subtitle, deck, bulbs] = [
    h("span"),
    h("div", { class: "deck", hidden: isDaily(match.view) }),
    h("span", { class: "bulbs", role: "img" }),
  ];
  const hint = button(t("hint"), () => match.act({ type: "hint" }), { key: "H" });
  const pause = button(t("pause"), () => match.send({ type: "pause" }), { key: "Escape" });
  const giveUp = button(t("give-up"), () => match.act({ type: "give_up" }), { key: "G" });
  const restart = button(t("new-run"), () => match.restart(), { key: "N" });
  const review = button(t("review"), () => reviewMatch(match.view), { key: "R" });
  const coach = coachCard(
    [hint, pause, giveUp, review, !isDaily(match.view) && restart],
    [t("coach"), bulbs],
  );
  const whenHintChanges = whenChanged();
  const whenPauseChanges = whenChanged();

  match.watch((before) => {
    const { game: run, isPaused } = match;
    const { clock } = match.view;
    const isRunOver = run.tested === run.ranked_hands && run.result !== null;
    const justEnded = before !== null && before.tested !== run.tested;

    felt.show(run.hand, run.level);
    if (run.level === 0) felt.showPanel("ready", () => readyPanel(match));
    else felt.showPanel(run.result && [run.level, run.result], () => (isRunOver ? [] : resultPanel(match)));
    whenHintChanges([run.level, run.hint], () => run.hint && felt.write(run.hint));
    if (isPaused) cover.show("paused", () => pauseNotice(match));
    else cover.show(isRunOver ? "over" : null, () => runNotice(match, justEnded));
    whenPauseChanges([isPaused, isRunOver], () => felt.focus());
    if (justEnded) play(run.result?.how === "passed" ? "right" : "wrong");

    ring.set(run.result?.used_ms ?? clock?.used_ms ?? 0, run.limit_ms);
    tested.set(run.tested);
    passed.set(run.passed);
    score.set(run.score);
    subtitle.textContent = t(
      challengeName(match.view)
        ? "challenge-hand"
        : run.level > run.ranked_hands
          ? "quick-level-beyond"
          : "quick-level",
      {
        level: Math.max(run.level, 1),
        hands: run.ranked_hands,
        rules: challengeName(match.view) ?? t(run.is_gentle ? "rules-gentle" : "rules-standard"),
      },
    );
    fill(deck, h("span", "playing-card back"), t("cards-left", { count: run.cards_left }));
    bulbs.setAttribute("aria-label", t("hints-left", { count: run.hints_left }));
    fill(
      bulbs,
      ...Array.from({ length: run.hints }, (_, bulb) => icon("bulb", bulb < run.hints_left ? "on" : "")),
    );
    hint.disabled = !run.can_hint;
    pause.disabled = clock === null || isPaused;
    hint.hidden = giveUp.hidden = run.result !== null;
    pause.hidden = clock === null;
    review.hidden = run.result === null;
    giveUp.disabled = run.hand === null;
    coach.say(...advice(match));
  });

  return frame(
    { subtitle, ...challengeHeading(match.view) },
    [h("section", "card clock", ring.node, statRow(tested, passed, score)), coach.node],
    deck,
    cover.node,
  );
}

/** @param {Run} match */
function advice({ game: run, view, isPaused }) {
  if (isPaused) return [];
  if (run.level === 0) return [t(isDaily(view) ? "about-daily24" : "quick-tip")];
  if (run.debrief) return debriefParts(run.debrief);
  const notices = [
    run.reshuffled && t("deck-reshuffled"),
    run.replaced > 0 && t("hand-replaced", { count: run.replaced }),
  ].map((notice) => notice && h("p", "aside", notice));
  if (run.hint) return [h("div", IN_VIEW, equation(run.hint, run.hand?.target ?? 24)), t("quick-hinted")];
  if (!run.earns_bonus) notices.push(h("p", "aside", t("quick-was-paused")));
  return [...notices, t(view.is_first && run.passed === 0 ? "teach-make24" : "quick-tip")];
}

/** @param {Run} match */
function readyPanel(match) {
  const mayBeGentler = match.view.mode === "quick24" && !match.game.is_gentle;
  return [
    h("p", "lesson", t("teach-make24")),
    actions(
      goOn(t("deal-and-start"), () => match.act({ type: "next" })),
      mayBeGentler && button(t("deal-gently"), () => match.restart({ gentle: true })),
    ),
  ];
}

/** @param {Run} match */
function resultPanel(match) {
  const { away, result, hand } = match.game;
  const { how, solution, points } = /** @type {Rust.HandResult} */ (result);
  const next = () => match.act({ type: "next" });
  const movesOnAlone = how === "timed_out" && !away;
  return [
    h("h2", {}, how === "passed" && icon("tick"), t(`hand-${how}`, { points })),
    equation(solution, hand?.target ?? 0),
    actions(
      h("span", {}, t(movesOnAlone ? "next-hand-soon" : away ? "waiting-for-you" : "go-on")),
      goOn(t(movesOnAlone ? "next-hand" : "go-on-yes"), next),
      !movesOnAlone && button(t("go-on-no"), () => navigate("home")),
    ),
  ];
}

/**
 * @param {Run} match
 * @param {boolean} justNow
 */
function runNotice(match, justNow) {
  const { score, passed, ranked_hands, result, hand } = match.game;
  return [
    h(
      "h2",
      {},
      t(match.view.result.is_helped ? "run-over-helped" : "run-over", { passed, hands: ranked_hands }),
    ),
    ...finalScore(match.view, score),
    placingLine(match.view, justNow),
    result?.how !== "passed" &&
      h("div", "quiet", t("last-hand"), equation(result?.solution ?? "", hand?.target ?? 0)),
    guestOffer(),
    actions(
      button(t("review"), () => reviewMatch(match.view)),
      ...waysOn(match),
    ),
  ];
}

/** @param {Run} match */
function waysOn(match) {
  const main = /** @type {const} */ ({ look: "primary", first: true });
  if (isDaily(match.view)) return [dailyDoneButton()];
  if (match.view.over)
    return [scoresButton(match.view), button(t("play-again"), () => match.restart(), main)];
  return [
    scoresButton(match.view),
    button(t("new-run"), () => match.restart()),
    button(t("keep-going"), () => match.act({ type: "next" }), main),
  ];
}
