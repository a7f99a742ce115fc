// The cards on the felt: how they are dealt, picked and merged on screen.

import { announce, fill, h } from "../../lib/dom.js";
import { animate, pop } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { formatList, t } from "../../lib/words.js";
import { cardFace, cardLabel } from "./card.js";

const DEAL_GAP_MS = 55;

/** @param {(place: number) => void} pick */
export function createSpread(pick) {
  const node = h("div", "spread");
  /** @type {Rust.HandView["places"]} */
  let shown = [];

  /** @param {HTMLElement[]} cards */
  function lay(cards) {
    const focused = [...node.children].findIndex((card) => card === document.activeElement);
    node.style.setProperty("--cards", `${Math.max(cards.length, 4)}`);
    fill(node, ...cards);
    cards[focused]?.focus();
  }

  /**
   * @param {Rust.PileView | null} pile
   * @param {number} place
   */
  function draw(pile, place) {
    if (!pile) return h("span", "playing-card gone");
    const attributes = {
      class: `playing-card ${pile.formula === pile.value ? "" : "merged"}`,
      "data-value": pile.value,
      // Leaves the focus in the answer box, so that typing still works after a click.
      onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
      onclick: () => pick(place),
    };
    const face = h("span", { class: "face", "aria-hidden": "true" }, ...cardFace(pile));
    return h("button", attributes, face, h("span", "spoken", cardLabel(pile)));
  }

  return {
    node,

    /** @param {number} count */
    showBacks(count) {
      shown = [];
      lay(Array.from({ length: count }, () => h("span", "playing-card back")));
    },

    /**
     * @param {Rust.HandView["places"]} places
     * @param {boolean} isNewHand
     */
    show(places, isNewHand) {
      const before = shown;
      if (!isNewHand && JSON.stringify(places) === JSON.stringify(before)) return;
      const cards = places.map(draw);
      shown = places;
      lay(cards);
      announce(
        t("announce-cards", { cards: formatList(places.flatMap((pile) => (pile ? cardLabel(pile) : []))) }),
      );
      if (isNewHand) return deal(cards);
      const from = places.findIndex((pile, place) => !pile && before[place]);
      for (const [place, pile] of places.entries()) {
        if (!pile || pile.formula === before[place]?.formula) continue;
        if (from < 0) pop(cards[place]);
        else
          animate(cards[place], [
            { translate: `${(from - place) * 55}% 0`, scale: 1.1 },
            { translate: "0 0" },
          ]);
      }
      if (from >= 0) play("merge");
    },

    /**
     * @param {number | null} picked
     * @param {number[]} lit The cards that the coach means.
     * @param {boolean} isOpen
     */
    mark(picked, lit, isOpen) {
      for (const [place, card] of [...node.children].entries()) {
        if (!(card instanceof HTMLButtonElement)) continue;
        card.setAttribute("aria-pressed", `${place === picked}`);
        card.classList.toggle("lit", lit.includes(place));
        card.disabled = !isOpen;
      }
    },
  };
}

/**
 * Each card flies in from the deck's corner and turns face up.
 * @param {HTMLElement[]} cards
 */
function deal(cards) {
  for (const [place, card] of cards.entries()) {
    const start = `translate(${(cards.length - place) * 100}%, -110%) rotate(18deg) scale(0.05, 0.4)`;
    const frames = [{ transform: start, opacity: 0 }, { opacity: 1, offset: 0.3 }, { transform: "none" }];
    animate(card, frames, { duration: 250, delay: place * DEAL_GAP_MS });
  }
  play("deal");
}
