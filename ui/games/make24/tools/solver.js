// The Solver: cards from a real table, with as little or as much help as is wanted.

import * as client from "../../../client.js";
import { focusFirst, h } from "../../../lib/dom.js";
import { asAppError } from "../../../lib/errors.js";
import { navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { withConsent } from "../../../play/consent.js";
import { coachCard, gameFrame } from "../../../play/frame.js";
import { button, goOn, relabel } from "../../../widgets/button.js";
import { optionChoices } from "../../../widgets/choice.js";
import { field, form, textInput } from "../../../widgets/form.js";
import { rankName } from "../card.js";
import { adviceOr, difficultyLine, hintButton, noSolutionText, solutionList } from "../coach.js";
import { Felt } from "../felt.js";
import { panel } from "../wording.js";

export function solverScreen() {
  const felt = new Felt((action) => act({ type: "hand", action }));
  const table = h("div", { class: "board-area table", hidden: true }, felt.node);
  const hint = hintButton((action) => act({ type: "hand", action }));
  const showAll = button(t("show-all"), () => act({ type: "show_more" }), { key: "R" });
  const again = button(t("other-cards"), askForCards, { key: "N" });
  const coach = coachCard([hint.node, showAll, again]);
  const entry = h("div", "board-area card solver-entry", cardsForm(draw));
  let asked = 0;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  function askForCards() {
    asked++;
    [entry.hidden, table.hidden] = [false, true];
    hint.node.hidden = showAll.hidden = again.hidden = true;
    coach.say(t("solver-tip"));
    focusFirst(entry);
  }

  /**
   * @param {Rust.SolverQuestion} action
   * @returns {Promise<Rust.AppError | null>}
   */
  function act(action) {
    const question = asked;
    const done = queue
      .then(() => client.askTool("solver24", action))
      .then((view) => (question === asked ? draw(view) : null), asAppError);
    queue = done;
    return done;
  }

  /** @param {Rust.SolverView} view */
  function draw({ hand, difficulty, total, solutions }) {
    [entry.hidden, table.hidden, again.hidden] = [true, false, false];
    const isOver = !difficulty || hand.answer !== null;
    const notice = {
      title: t(difficulty ? "practice-solved" : "no-solution"),
      isRight: !!difficulty,
      hand,
      formula: hand.answer,
    };
    felt.show(hand, asked);
    felt.showPanel(isOver ? [asked, hand.answer] : null, () =>
      panel(notice, goOn(t("other-cards"), askForCards)),
    );
    felt.focus();
    hint.update(hand);
    hint.node.hidden = again.hidden = isOver;
    showAll.hidden = !difficulty || solutions.length === total;
    relabel(showAll, t(total === null ? "show-all" : "show-more"));
    coach.say(
      difficulty && difficultyLine(difficulty),
      ...adviceOr(hand, total === null && (difficulty ? t("solver-solvable") : noSolutionText(hand.whole))),
      total !== null && h("h3", {}, t("solution-count", { count: total })),
      total !== null && solutionList(solutions, true),
    );
    return null;
  }

  askForCards();
  const back = () => navigate("modes", { game: "make24" });
  return gameFrame({ game: "make24", title: t("mode-solver24"), back }, [entry, table], [coach.node]);
}

/** @param {(view: Rust.SolverView) => void} show */
function cardsForm(show) {
  const cards = textInput({
    name: "cards",
    placeholder: t("solver-example"),
    "data-first": true,
    onfocus: () => cards.select(),
  });
  const target = textInput({ name: "target", value: "24", inputmode: "numeric" });
  const rules = { whole: false };
  const ranks = Array.from({ length: 13 }, (_, index) => rankName(index + 1));
  /** @param {string} rank */
  function add(rank) {
    // Text that is all selected is the last hand, which typing would replace too.
    const isSelected = cards.selectionStart === 0 && cards.selectionEnd === cards.value.length;
    cards.value = `${isSelected ? "" : cards.value} ${rank}`.trim();
    cards.setSelectionRange(cards.value.length, cards.value.length);
  }
  const solve = button(t("solver-ask"), "submit", { look: "primary" });
  return form(
    [
      h("h2", "headline", t("solver-title")),
      field(t("solver-cards"), cards),
      h(
        "div",
        "rank-pad",
        ...ranks.map((rank) => button(rank, () => add(rank))),
        button(t("clear"), () => (cards.value = "")),
      ),
      h(
        "div",
        "options",
        field(t("practice-target"), target),
        ...optionChoices({ whole: [false, true] }, rules),
      ),
    ],
    [solve],
    async () => {
      /** @type {Rust.SolverQuestion} */
      const question = { type: "cards", cards: cards.value, target: target.value, whole: rules.whole };
      relabel(solve, t("thinking"));
      const view = await withConsent(() => client.askTool("solver24", question)).finally(() => {
        relabel(solve, t("solver-ask"));
      });
      if (view) show(view);
    },
  );
}
