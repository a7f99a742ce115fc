// The clock of a time trial. It shows what Rust last said, and keeps no time of its own.

/** @import { FreeGame } from "./types.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { stat } from "../../play/frame.js";
import { button } from "../../widgets/button.js";

const HURRY_SECONDS = 10;

/**
 * `null` in a game with no clock.
 * @param {FreeGame} match
 */
export function createCountdown(match) {
  const { settings } = match.view;
  if (!("minutes" in settings)) return null;
  const time = stat(t("time-trial-left"));
  const pause = button(t("pause"), () => match.send({ type: "pause" }), { key: "Escape" });
  let leftMs = settings.minutes * 60_000;
  return {
    minutes: settings.minutes,
    node: h("section", { class: "card countdown", role: "timer" }, time.node),
    pause,
    draw() {
      const { clock } = match.view;
      if (clock) leftMs = clock.limit_ms - clock.used_ms;
      const seconds = match.game.was_stopped ? 0 : Math.max(0, Math.ceil(leftMs / 1000));
      time.set(`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
      time.node.classList.toggle("hurry", seconds <= HURRY_SECONDS);
      pause.disabled = clock === null || clock.paused;
    },
  };
}
