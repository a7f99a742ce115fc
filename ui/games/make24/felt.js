// One hand being worked, by typing or by merging cards. Every way to play 24 puts this on its stage.

/** @import { Child } from "../../lib/dom.js" */

import { fill, focusFirst, h, whenChanged } from "../../lib/dom.js";
import { offer } from "../../lib/haste.js";
import { shake } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { textInput } from "../../widgets/form.js";
import { icon } from "../../widgets/icons.js";
import { extraKeys } from "../../widgets/extra-keys.js";
import { createSpread } from "./spread.js";
import { explainFault, explainHand, prettyFormula } from "./wording.js";

/** @type {[Rust.Operator, string][]} */
const OPERATORS = [
  ["+", "plus"],
  ["-", "minus"],
  ["*", "times"],
  ["/", "divide"],
];

export class Felt {
  /** @type {Rust.HandView | null} */
  #hand = null;
  /** @type {number | null} */
  #picked = null;
  /** The card was picked by landing there, so a player who clicks it means to pick it too. */
  #isFreshlyMerged = false;
  /** @type {Rust.Operator | null} */
  #operator = null;
  /** @type {unknown} */
  #dealt = null;
  /** @type {{ merge: Rust.Merge | null, lit: number[] }} */
  #pointed = { merge: null, lit: [] };
  #act;
  #touch;
  #whenFaultChanges = whenChanged();
  #whenPanelChanges = whenChanged();

  #goal = h("p", "goal");
  #spread = createSpread((place) => this.#pickCard(place));
  #message = h("p", { class: "felt-message", role: "alert" });
  #panel = h("div", { class: "felt-panel", role: "status", hidden: true });
  #signs = OPERATORS.map(([operator, name]) =>
    h(
      "button",
      {
        class: "operator",
        "aria-label": t(`operator-${name}`),
        onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
        onclick: () => this.#pickOperator(operator),
      },
      icon(operator),
    ),
  );
  #input = textInput({
    name: "answer",
    "aria-label": t("answer-label"),
    placeholder: t("answer-placeholder"),
    "data-shortcuts": true,
    "data-first": true,
    oninput: () => this.#touch(),
  });
  #undo = button(t("undo"), () => this.#takeBack(), { key: "U", repeats: true });
  #tools = h(
    "div",
    "felt-tools",
    h("div", "operators", ...this.#signs),
    h(
      "form",
      { class: "answer", onsubmit: (/** @type {SubmitEvent} */ event) => this.#submit(event) },
      this.#input,
      button(t("check"), "submit"),
      this.#undo,
    ),
    extraKeys(t("keys-check"), "Enter"),
  );

  node = h("div", "felt", this.#goal, this.#spread.node, this.#message, this.#tools, this.#panel);

  /**
   * @param {(action: Rust.HandAction) => Promise<Rust.AppError | null>} act
   * @param {() => void} [touch] Hears input that is no action yet.
   */
  constructor(act, touch = () => {}) {
    this.#act = act;
    this.#touch = touch;
  }

  /**
   * @param {Rust.HandView | null} hand `null` shows the backs of the cards.
   * @param {unknown} dealt Differs from hand to hand.
   * @param {{ cards?: number, target?: number | string }} [coming] What the backs stand for.
   */
  show(hand, dealt, { cards = 4, target = 24 } = {}) {
    this.#hand = hand;
    fill(
      this.#goal,
      t(hand?.whole && !hand.sums_only ? "goal-whole" : "goal"),
      " ",
      h("strong", {}, hand?.target ?? target),
    );
    if (!hand) return this.#spread.showBacks(cards);
    for (const sign of this.#signs.slice(2)) sign.hidden = hand.sums_only;
    const isNewHand = dealt !== this.#dealt;
    this.#dealt = dealt;
    if (isNewHand) this.#input.value = hand.typed ?? "";
    if (isNewHand || !hand.places[this.#picked ?? 0]) [this.#picked, this.#operator] = [null, null];
    this.#spread.show(hand.places, isNewHand);
    this.#undo.disabled = !hand.can_take_back;
    this.#whenFaultChanges([hand.fault, hand.places, dealt, hand.answer], () => this.#sayFault());
    this.#mark();
  }

  /**
   * Puts a notice where the signs and the answer box are, which closes the hand to input.
   * @param {unknown} key What the notice is about; `null` brings the tools back.
   * @param {() => Child[]} [content]
   */
  showPanel(key, content = () => []) {
    this.#whenPanelChanges(key, () => {
      [this.#tools.hidden, this.#message.hidden, this.#panel.hidden] = [
        key !== null,
        key !== null,
        key === null,
      ];
      fill(this.#panel, ...(key === null ? [] : content()));
      if (key !== null) [this.#picked, this.#operator] = [null, null];
      this.#mark();
      if (this.#panel.querySelector("[data-first]")) offer(this.#panel);
      else this.focus();
    });
  }

  /**
   * Lights a step to take, or else some cards.
   * @param {Rust.Merge | null} merge
   * @param {number[]} lit
   */
  point(merge, lit) {
    this.#pointed = { merge, lit };
    this.#mark();
  }

  focus() {
    focusFirst(this.node);
  }

  /** Empties the answer box and lets go of the cards, for another try at the same hand. */
  clear() {
    this.write("");
  }

  /** @param {string} formula */
  write(formula) {
    this.#input.value = prettyFormula(formula);
    [this.#picked, this.#operator] = [null, null];
    this.#mark();
    this.focus();
  }

  /** @param {string} text */
  say(text) {
    this.#message.textContent = text;
  }

  /** @param {string} text */
  warn(text) {
    this.say(text);
    if (!text) return;
    shake(this.#message);
    play("wrong");
  }

  #sayFault() {
    this.warn(this.#hand ? explainHand(this.#hand) : "");
  }

  #mark() {
    const isOpen = this.#panel.hidden === true;
    const advice = this.#hand?.advice;
    const merge = advice?.code === "way" ? advice.first_move?.merge : this.#pointed.merge;
    this.#spread.mark(
      isOpen ? this.#picked : null,
      merge ? [merge.left, merge.right] : this.#pointed.lit,
      isOpen,
    );
    for (const [index, sign] of this.#signs.entries()) {
      sign.setAttribute("aria-pressed", `${OPERATORS[index][0] === this.#operator}`);
      sign.classList.toggle("lit", OPERATORS[index][0] === merge?.operator);
    }
  }

  /** @param {number} place */
  async #pickCard(place) {
    this.#touch();
    const [left, operator] = [this.#picked, this.#operator];
    const letsGo = left === place && !this.#isFreshlyMerged;
    [this.#picked, this.#operator] = [letsGo ? null : place, null];
    this.#isFreshlyMerged = left !== null && left !== place && operator !== null;
    if (!this.#hand?.fault) this.warn("");
    this.#mark();
    if (left === null || left === place || !operator) return;
    // The result lands on this place and stays picked, ready for the next sign.
    const refusal = await this.#act({ type: "merge", merge: { left, operator, right: place } });
    if (refusal?.code !== "bad_merge") return;
    [this.#picked, this.#isFreshlyMerged] = [left, false];
    this.#mark();
    this.warn(explainFault(refusal.fault));
  }

  /** @param {Rust.Operator} operator */
  #pickOperator(operator) {
    this.#touch();
    if (this.#picked !== null) {
      this.#operator = operator === this.#operator ? null : operator;
      return this.#mark();
    }
    if (this.#input.value === "") return this.warn(t("pick-a-card-first"));
    const { selectionStart, selectionEnd } = this.#input;
    this.#input.setRangeText(prettyFormula(operator), selectionStart ?? 0, selectionEnd ?? 0, "end");
  }

  async #takeBack() {
    [this.#picked, this.#operator] = [null, null];
    await this.#act({ type: "take_back" });
    this.focus();
  }

  /** @param {SubmitEvent} event */
  async #submit(event) {
    event.preventDefault();
    const before = JSON.stringify(this.#hand?.fault);
    await this.#act({ type: "answer", text: this.#input.value });
    // The same slip twice changes nothing in the view, but still deserves an answer.
    if (this.#hand?.fault && JSON.stringify(this.#hand.fault) === before) this.#sayFault();
    this.focus();
  }
}
