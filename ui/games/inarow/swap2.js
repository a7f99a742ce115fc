// A Swap2 opening on screen: whose turn it is, what they are to do, and the buttons of their choice.

/** @import { Versus } from "./types.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { shapeOf, sideName } from "./board.js";
import { seatName } from "./seats.js";

/** @type {Record<Rust.Swap2Choice, string>} */
const KEYS = { black: "B", white: "W", add_two: "A" };

/** @param {Versus} match */
export function createChooser(match) {
  const choices = /** @type {Rust.Swap2Choice[]} */ (Object.keys(KEYS));
  const buttons = choices.map((choice) =>
    button(t(`swap2-take-${choice}`), () => match.act({ type: "choose", choice }), {
      look: choice === "add_two" ? undefined : "primary",
      key: KEYS[choice],
    }),
  );
  const node = h("div", "controls whole swap2-choices", ...buttons);
  return {
    node,
    draw() {
      const { game, view, isPaused } = match;
      node.hidden = game.choices.length === 0 || view.over || view.computer_to_move || isPaused;
      for (const [index, choice] of choices.entries()) buttons[index].hidden = !game.choices.includes(choice);
    },
  };
}

/**
 * What to do now. Once the colours are chosen, who has which, until each player has moved.
 * @param {Rust.InarowView} game
 */
export function swap2Speech(game) {
  const { swap2, moves, person, turn, size, squares, has_computer } = game;
  /** @param {Rust.Side} side */
  const colour = (side) => sideName(shapeOf(side, squares, size));
  if (swap2?.type === "open") {
    if (has_computer && turn !== person) return t(`swap2-computer-${swap2.stage}`);
    return t(`swap2-${swap2.stage}`, { stone: moves.length + 1 });
  }
  if (!swap2 || moves.length >= swap2.stones + 2) return null;
  const names = { black: seatName(game, "first"), white: seatName(game, "second") };
  if (!has_computer) return t("swap2-settled-two", names);
  const words = { taken: colour(swap2.taken), yours: colour(person) };
  return t(swap2.taken === person ? "swap2-you-took" : "swap2-computer-took", words);
}
