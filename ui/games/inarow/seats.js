// The two players of a live game: what each is called, which colour they have, and their clocks.

/** @import { Versus } from "./types.js" */

import { fill, h, whenChanged, write } from "../../lib/dom.js";
import { shownName } from "../../lib/player.js";
import { t } from "../../lib/words.js";
import { mark, otherSide, shapeOf } from "./board.js";

const HURRY_SECONDS = 10;

/**
 * In Swap2 nobody has a colour until one is chosen.
 * @param {Rust.InarowView} game
 */
export const hasColours = (game) => game.swap2?.type !== "open";

/** @type {(game: Rust.InarowView, side: Rust.Side) => string} */
export const seatName = ({ person, has_computer }, side) =>
  side === person ? shownName() : t(has_computer ? "seat-computer" : "seat-friend");

/** @param {Rust.TimeControl | null} control */
export function clockName(control) {
  if (!control) return t("clock-none");
  const { seconds, increment } = control;
  return seconds % 60 === 0
    ? t("clock-minutes", { minutes: seconds / 60, increment })
    : t("clock-seconds", { seconds, increment });
}

/**
 * Both players side by side, the profile first. The clocks show what Rust last said, and keep no time of their own.
 * @param {Versus} match
 */
export function createSeats(match) {
  const [own, other] = [seat(), seat()];
  return {
    node: h("div", "seats", own.node, other.node),
    draw() {
      own.draw(match, match.game.person);
      other.draw(match, otherSide(match.game.person));
    },
  };
}

function seat() {
  const [name, time] = [h("span", "seat-name"), h("strong", { role: "timer" })];
  const node = h("div", "seat", name, time);
  const whenNameChanges = whenChanged();
  return {
    node,
    /** @type {(match: Versus, side: Rust.Side) => void} */
    draw({ game, view }, side) {
      const shape = hasColours(game) && shapeOf(side, game.squares, game.size);
      whenNameChanges(shape, () => {
        const stone = shape && mark(shape);
        if (stone) Object.assign(stone, { role: "img", ariaLabel: t("inarow-side", { shape }) });
        fill(name, stone, h("span", {}, seatName(game, side)));
      });
      const isActing = game.turn === side && !view.over;
      const left = game.time_left?.[side] ?? null;
      const used = (isActing && view.clock?.used_ms) || 0;
      const seconds = left === null ? null : Math.max(0, Math.ceil((left - used) / 1000));
      write(time, seconds === null ? t("clock-none") : minutesAndSeconds(seconds));
      time.hidden = game.time_left === null;
      time.className = seconds === null ? "untimed" : seconds <= HURRY_SECONDS ? "hurry" : "";
      node.classList.toggle("acting", isActing);
    },
  };
}

/** @param {number} seconds */
const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
