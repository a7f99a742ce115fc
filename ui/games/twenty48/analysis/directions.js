// The four directions, each with what follows from it. Pressing one plays it.

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { keyCap } from "../../../widgets/button.js";
import { icon } from "../../../widgets/icons.js";
import { aimSentence, nameOf, tally } from "../coach.js";

const KEYS = /** @type {const} */ ([
  ["up", "W"],
  ["left", "A"],
  ["down", "S"],
  ["right", "D"],
]);

/** @param {Rust.Twenty48Endgame} endgame */
function endgameSentence({ tile, beside, chance }) {
  if (chance === null) return t("direction-shifts");
  const values = { tile: `${tile}`, beside: `${beside}`, chance: (100 * chance).toFixed(1) };
  return beside ? t("direction-joins-beside", values) : t("direction-joins", values);
}

/**
 * @param {Rust.Twenty48Line} line
 * @param {Rust.Twenty48Line | undefined} best
 */
function consequence({ direction, endgame, verdict, aim }, best) {
  // The coach also weighs moving the large tiles, so a fault may need its own reason.
  const hidesFault = verdict?.reason && (endgame?.chance ?? -1) >= (best?.endgame?.chance ?? 0);
  if (endgame && !hidesFault) return endgameSentence(endgame);
  if (!verdict?.reason || !verdict.better) return aim ? aimSentence(aim, direction) : "";
  const { label, words } = tally(verdict.reason);
  return t("direction-fault", { label, own: words[1], better: nameOf(verdict.better), best: words[0] });
}

/**
 * @param {(direction: Rust.Direction) => unknown} slide
 * @param {(line: Rust.Twenty48Line | undefined) => void} preview
 */
export function directionsPanel(slide, preview) {
  /** @type {Rust.Twenty48Line[] | null} */
  let lines = null;
  /** @type {Rust.Direction | null} */
  let pointed = null;
  const lineOf = (/** @type {Rust.Direction | null} */ way) =>
    lines?.find(({ direction }) => direction === way);
  /** @param {Rust.Direction | null} direction */
  function point(direction) {
    if (direction !== pointed) preview(lineOf((pointed = direction)));
  }
  // Always in one order, so that a second click lands where the first did.
  const rows = KEYS.map(([direction, key]) => {
    const [bar, grade, words] = [
      h("span", "bar-track"),
      h("span", "direction-grade"),
      h("span", "direction-words"),
    ];
    const attributes = {
      class: "direction",
      "data-direction": direction,
      onclick: () => (point(null), slide(direction)),
      onmousemove: () => point(direction),
      onmouseleave: () => point(null),
    };
    const name = h("strong", "bar-name", icon(direction), nameOf(direction));
    return {
      direction,
      bar,
      grade,
      words,
      node: h("button", attributes, keyCap(key), name, bar, grade, words),
    };
  });

  return {
    node: h("div", "directions", ...rows.map(({ node }) => node)),
    best: () => lines?.[0].direction,
    /**
     * @param {Rust.Twenty48Stand} stand
     * @param {Rust.Twenty48Line[] | null} found
     */
    show({ can_slide, wants_tile }, found) {
      lines = found;
      if (!found) pointed = null;
      for (const { direction, bar, grade, words, node } of rows) {
        const line = lineOf(direction);
        const verdict = line && (line === lines?.[0] ? "best" : line.verdict?.grade);
        node.disabled = wants_tile || !can_slide.includes(direction);
        node.dataset.grade = verdict ?? "fine";
        bar.style.setProperty("--length", `${line?.bar ?? 0}`);
        fill(grade, node.disabled ? "" : verdict && t(`direction-${verdict}`));
        fill(
          words,
          line
            ? consequence(line, lines?.[0])
            : node.disabled && !wants_tile && can_slide.length > 0 && t("direction-stuck"),
        );
      }
      preview(lineOf(pointed));
    },
  };
}
