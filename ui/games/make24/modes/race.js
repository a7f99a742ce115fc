// A race at one computer: the first to slap must show the answer.

/** @import { Match, Mode } from "../../../play/types.js" */

import { fill, h, whenChanged } from "../../../lib/dom.js";
import { play } from "../../../lib/sound.js";
import { t } from "../../../lib/words.js";
import { coachCard, curtain, pauseNotice } from "../../../play/frame.js";
import { celebrate } from "../../../play/result.js";
import { reviewMatch } from "../../../play/review.js";
import { button, goOn, keyCap } from "../../../widgets/button.js";
import { labelledChoice } from "../../../widgets/choice.js";
import { field, textInput } from "../../../widgets/form.js";
import { adviceOr, debriefParts } from "../coach.js";
import { SLAP_KEYS, racerNames } from "../racers.js";
import { make24Reviewer } from "../reviewer.js";
import { cardTable } from "../table.js";
import { panel } from "../wording.js";

/** @typedef {Match<"race24">} Race */

/** @type {Mode<"race24">} */
export const race = {
  screen: raceScreen,
  editor: racersEditor,
  reviewer: make24Reviewer,
  describe: ({ scores, winner }, { settings }) => ({
    sign: "24",
    figure: scores.join(" : "),
    details: [winner !== null && t("race-winner", { name: racerNames(settings)[winner] })],
  }),
};

/** @param {Rust.RaceSettings} settings */
function racersEditor(settings) {
  const names = h("div", "options");
  const typed = SLAP_KEYS.slice(1).map((_, guest) => settings.guests[guest] ?? "");
  /** @param {number} players */
  function seat(players) {
    settings.guests = typed.slice(0, players - 1);
    const fields = settings.guests.map((value, guest) => {
      const oninput = () => (settings.guests[guest] = typed[guest] = input.value.trim());
      const input = textInput({ name: `guest${guest + 1}`, value, oninput });
      return field(t("racer-number", { number: guest + 2 }), input);
    });
    fill(names, ...fields);
  }
  seat(settings.guests.length + 1);
  return h(
    "div",
    "options",
    labelledChoice(t("racers"), [2, 3, 4], String, settings.guests.length + 1, seat),
    names,
  );
}

/** @param {Race} match */
function raceScreen(match) {
  const { to_win } = match.view.settings;
  const names = racerNames(match.view.settings);
  const { felt, hint, frame } = cardTable(match);
  const cover = curtain(felt.node);
  const banner = h("p", { class: "race-banner", role: "status" });
  const scores = h("section", "card racers");
  const reveal = button(t("give-up"), () => match.act({ type: "reveal" }), { key: "G" });
  const claim = button(t("no-solution"), () => match.act({ type: "claim_no_solution" }), { key: "F" });
  const coach = coachCard([hint.node, reveal, claim]);
  const whenPhaseChanges = whenChanged();

  // A slap that comes second must not land in the winner's answer box.
  felt.node.addEventListener("beforeinput", (event) => {
    if (SLAP_KEYS.includes(event.data?.toUpperCase() ?? "")) event.preventDefault();
  });

  match.watch((before) => {
    const { game, view, isPaused } = match;
    const { hand, phase, misses, debrief } = game;
    const answerer = phase.type === "answering" ? phase.player : null;
    felt.show(hand, game.dealt);
    felt.showPanel(answerer === null ? [phase, misses, game.dealt] : null, () =>
      phase.type === "open" ? slapPanel(match, names) : outcome(match, names),
    );
    cover.show(isPaused ? "paused" : null, () => pauseNotice(match));
    whenPhaseChanges([phase, isPaused], () => {
      felt.clear();
      if (view.over) celebrate();
      else if (before && phase.type === "won") play("right");
      else if (before && before.misses.length < misses.length) play("wrong");
    });

    const seconds = Math.ceil(((view.clock?.limit_ms ?? 0) - (view.clock?.used_ms ?? 0)) / 1000);
    banner.hidden = answerer === null;
    banner.textContent = t("race-answering", { name: names[answerer ?? 0], seconds });
    const rows = names.map((name, player) =>
      h(
        "p",
        { class: "racer", "aria-current": `${player === answerer}` },
        keyCap(SLAP_KEYS[player]),
        h("span", "name", name),
        h("strong", {}, game.scores[player]),
      ),
    );
    fill(scores, ...rows);
    hint.update(hand);
    hint.node.hidden = reveal.hidden = phase.type !== "open";
    claim.hidden = answerer === null || isPaused;
    coach.say(
      ...(debrief
        ? debriefParts(debrief, false)
        : adviceOr(hand, t(answerer === null ? "race-tip" : "race-answer-tip"))),
    );
  });

  return frame({ subtitle: t("race-subtitle", { count: to_win }) }, [scores, coach.node], banner, cover.node);
}

/**
 * @param {Race} match
 * @param {string[]} names
 */
function slapPanel(match, names) {
  const { misses } = match.game;
  const [missedLast, how] = misses.at(-1) ?? [];
  const slaps = names.map((name, player) =>
    button(name, () => match.act({ type: "slap", player }), {
      look: "primary",
      key: SLAP_KEYS[player],
      disabled: misses.some(([out]) => out === player),
    }),
  );
  for (const slap of slaps) slap.classList.add("slap", "repeats");
  return panel(
    { title: missedLast === undefined ? t("race-open") : t(`miss-${how}`, { name: names[missedLast] }) },
    ...slaps,
  );
}

/**
 * @param {Race} match
 * @param {string[]} names
 */
function outcome(match, names) {
  const { phase, hand, debrief } = match.game;
  const formula = hand?.answer ?? debrief?.others[0]?.formula;
  const deal = goOn(t("deal"), () => match.act({ type: "deal" }));
  if (phase.type === "ready") return panel({ title: t("race-ready") }, deal);
  if (phase.type !== "won")
    return panel({ title: t(formula ? "practice-revealed" : "no-solution"), hand, formula }, deal);
  const name = names[phase.player];
  const title = t(match.view.over ? "race-won" : formula ? "race-point" : "race-point-claim", { name });
  // Enter has dealt every hand so far, so it must not be what replaces the winner.
  const afterwards = [
    button(t("review"), () => reviewMatch(match.view), { key: "R" }),
    button(t("play-again"), () => match.restart(), { look: "primary", key: "N" }),
  ];
  return panel({ title, isRight: true, hand, formula }, ...(match.view.over ? afterwards : [deal]));
}
