// The hands of a game of 24, merge by merge, each with its solutions.

/** @import { Reviewer, ReviewHost } from "../../play/reviewer.js" */

import { h } from "../../lib/dom.js";
import { shownName } from "../../lib/player.js";
import { t } from "../../lib/words.js";
import { avatar } from "../../widgets/avatar.js";
import { button } from "../../widgets/button.js";
import { icon } from "../../widgets/icons.js";
import { debriefParts } from "./coach.js";
import { Felt } from "./felt.js";
import { showOverview, wholeSeconds } from "./overview.js";
import { racerNames } from "./racers.js";
import { explainHand, panel, prettyFormula } from "./wording.js";

/**
 * @param {Extract<Rust.ReviewView, { replay: Rust.ReplayedHand[] }>} view
 * @param {ReviewHost} host
 * @returns {Reviewer<Rust.Debrief[]>}
 */
export function make24Reviewer(view, host) {
  const { player, replay: hands } = view;
  const frames = hands.flatMap((hand, number) =>
    hand.frames.map((frame, step) => ({ frame, number, isLast: step === hand.frames.length - 1 })),
  );
  const endOf = hands.map((_, number) => frames.findLastIndex((frame) => frame.number === number));
  /** @type {Rust.Debrief[]} */
  let debriefs = [];
  const racers =
    view.mode === "race24" && view.settings ? racerNames(view.settings, shownName(player ?? undefined)) : [];
  const winner = view.mode === "race24" && racers[view.result.counted?.winner ?? -1];
  /** @param {Rust.ReplayedHand} hand */
  const verdict = ({ outcome, racer }) =>
    racer === null ? t(`outcome-${outcome}`) : t("race-taken", { name: racers[racer] });

  const felt = new Felt(async () => null);
  const chips = hands.map(({ outcome, racer }, number) =>
    h(
      "button",
      { class: `hand-chip ${outcome}`, onclick: () => host.jump(endOf[number]) },
      h(
        "span",
        "spoken",
        `${t("hand-number", { number: number + 1, hands: hands.length })}: ${verdict(hands[number])}`,
      ),
      h("span", { "aria-hidden": "true" }, number + 1),
      racer !== null
        ? avatar(racers[racer])
        : icon(outcome === "solved" ? "tick" : outcome === "hinted" ? "bulb" : "cross"),
    ),
  );
  const again = () => hands[frames[host.index()].number].again;
  const retry = button(
    t("try-this-hand"),
    () => host.playOn("drill24", again() ?? { ranks: [], whole: false }),
    { look: "primary", key: "T" },
  );

  const overview = button(t("all-hands"), () => showOverview(hands, debriefs, host, verdict), {
    key: "L",
    disabled: true,
  });

  /** @param {number} index */
  function draw(index) {
    const { frame, number, isLast } = frames[index];
    const { outcome, used_ms, racer } = hands[number];
    const debrief = isLast ? debriefs[number] : undefined;
    const seconds = used_ms !== null && outcome === "solved" && wholeSeconds(used_ms);
    const title = seconds ? t("solved-in", { seconds }) : verdict(hands[number]);
    const slip = frame.typed ? prettyFormula(frame.typed) : frame.advice ? t("asked-for-hint") : "";
    felt.show({ ...frame, fault: null }, number);
    felt.showPanel([index, debrief !== undefined], () =>
      isLast
        ? panel({
            title,
            isRight: outcome === "solved",
            hand: frame,
            formula: frame.answer ?? debrief?.others[0]?.formula,
          })
        : [h("p", "equation", slip), h("p", {}, explainHand({ ...frame, typed: "" }))],
    );
    chips.forEach((chip, place) => chip.setAttribute("aria-current", `${place === number}`));
    retry.disabled = again() === null;
    const where = t("hand-number", { number: number + 1, hands: hands.length });
    host.say(
      where,
      [t("coach")],
      ...(debrief ? debriefParts(debrief, player === null && !racer) : [t("replay-hand-tip")]),
    );
  }

  return {
    area: h("div", "board-area table", felt.node),
    moves: frames.length - 1,
    figures: h(
      "div",
      "stack",
      winner && h("strong", "name", t("race-winner", { name: winner })),
      h("div", "hand-chips", ...chips),
    ),
    buttons: [retry, overview],
    draw,
    take(analysis) {
      debriefs = analysis;
      overview.disabled = false;
      const missed = endOf.filter((_, number) => hands[number].outcome !== "solved");
      return { dots: missed.map((index) => ({ index, grade: "blunder" })) };
    },
  };
}
