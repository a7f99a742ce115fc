// Autoplay: the coach plays, at the pace that the player picks.

/** @import { FreeGame } from "./types.js" */

import * as client from "../../client.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";

/** The time from one move to the next. At 0, moves come in batches. */
const PACES_MS = { slow: 1000, steady: 300, fast: 110, fastest: 0 };

/**
 * @param {FreeGame} match
 * @param {() => void} changed Hears it start and stop.
 */
export function createWatch(match, changed) {
  let paceMs = PACES_MS.steady;
  /** @type {object | null} Stands for one spell of watching, so that an old loop cannot outlive it. */
  let spell = null;

  /** @param {object} mine */
  async function play(mine) {
    while (spell === mine && !match.signal.aborted) {
      const { revision } = match.view;
      const due = new Promise((resolve) => setTimeout(resolve, paceMs));
      await match.think(() => (spell === mine ? client.autoplay(paceMs === 0) : client.view()));
      if (spell === mine && (match.view.over || match.view.revision === revision)) stop();
      await due;
    }
  }

  function stop() {
    if (!spell) return;
    spell = null;
    // Drops the moves that the coach is working on.
    match.send({ type: "pause" });
    changed();
  }

  // Buttons, because radio buttons would keep the arrow keys that take over.
  const paces = Object.entries(PACES_MS).map(([name, ms]) => button(t(`pace-${name}`), () => setPace(ms)));
  /** @param {number} chosen */
  function setPace(chosen) {
    paceMs = chosen;
    Object.values(PACES_MS).forEach((ms, index) =>
      paces[index].setAttribute("aria-pressed", `${ms === chosen}`),
    );
  }
  setPace(paceMs);

  return {
    paceChoice: h("div", { class: "pad paces", role: "group", "aria-label": t("pace") }, ...paces),
    isOn: () => spell !== null,
    stop,
    async start() {
      if (!(await match.allowHelp()) || spell) return;
      play((spell = {}));
      changed();
    },
  };
}
