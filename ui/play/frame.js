// The parts that every game's screen is made of: board on the left, figures and coach on the right.

/** @import { Child } from "../lib/dom.js" */
/** @import { Match } from "./match.js" */

import { SCROLLER, fill, h, whenChanged, write } from "../lib/dom.js";
import { RESULT_MS, offer } from "../lib/haste.js";
import { animate } from "../lib/motion.js";
import { formatNumber, t } from "../lib/words.js";
import { innerScreen } from "../widgets/bar.js";
import { actions, button } from "../widgets/button.js";

/**
 * @param {Parameters<typeof innerScreen>[0]} heading
 * @param {Child[]} stage
 * @param {Child[]} side
 */
export function gameFrame(heading, stage, side) {
  return innerScreen(
    heading,
    h("main", "frame", h("div", "stage", ...stage), h("aside", { class: "side", ...SCROLLER }, ...side)),
  );
}

/**
 * A figure over its label.
 * @param {string} label
 */
export function stat(label) {
  const figure = h("strong");
  return {
    node: h("div", "stat", figure, h("span", {}, label)),
    /** @param {number | string | Node} value */
    set(value) {
      if (value instanceof Node) fill(figure, value);
      else write(figure, typeof value === "number" ? formatNumber(value) : value);
      // A row's figures shrink together, so that long ones do not touch.
      const row = figure.closest("div")?.parentElement;
      const lengths = [...(row?.querySelectorAll("strong") ?? [])].map(
        ({ textContent }) => textContent?.length ?? 0,
      );
      row?.style.setProperty("--longest", `${Math.max(1, ...lengths)}`);
    },
  };
}

/** @param {...{ node: Node }} stats */
export const statRow = (...stats) => h("div", "stats", ...stats.map(({ node }) => node));

/** @param {...{ node: Node }} stats */
export const statCard = (...stats) => h("section", "card", statRow(...stats));

/** Marks words of the coach that must be seen. In large type the panel scrolls, and they may lie below its edge. */
export const IN_VIEW = { "data-in-view": true };

/**
 * The card in which the coach speaks, with the game's buttons at its foot.
 * @param {Child[]} controls
 * @param {Child[]} heading
 */
export function coachCard(controls, heading = [t("coach")]) {
  const speech = h("div", {
    class: "speech",
    "aria-live": "polite",
    tabindex: 0,
    role: "group",
    "aria-label": t("coach"),
  });
  const changed = whenChanged();
  return {
    node: h("section", "card coach", h("h2", {}, ...heading), speech, h("div", "controls", ...controls)),
    /** @param {...Child} parts Strings become paragraphs. */
    say(...parts) {
      const nodes = parts.map((part) => (typeof part === "string" ? part !== "" && h("p", {}, part) : part));
      const key = nodes.map((node) => (node instanceof Element ? node.outerHTML : null));
      changed(key, () => {
        fill(speech, ...nodes);
        [...speech.querySelectorAll("[data-in-view]")].at(-1)?.scrollIntoView({ block: "nearest" });
      });
    },
  };
}

/**
 * A notice that covers a board, and holds the focus while it is up.
 * @param {HTMLElement} covered
 */
export function curtain(covered) {
  const node = h("div", { class: "curtain", role: "status", hidden: true });
  const changed = whenChanged();
  return {
    node,
    /**
     * @param {unknown} key What the notice is about; `null` lifts it.
     * @param {() => Child[]} [content]
     */
    show(key, content = () => []) {
      changed(key, () => {
        node.hidden = key === null;
        covered.inert = key !== null;
        if (key === null) return fill(node);
        fill(node, h("div", "notice stack", ...content()));
        animate(node, [{ opacity: 0 }, { opacity: 1 }], { duration: 220 });
        offer(node, key === "paused" ? 0 : RESULT_MS);
      });
    },
  };
}

/**
 * @param {Match<any>} match
 * @param {string} [text]
 */
export function pauseNotice(match, text = t("paused-text")) {
  const resume = () => match.send({ type: "resume" });
  return [
    h("h2", "headline", t("paused")),
    h("p", "quiet", text),
    actions(button(t("resume"), resume, { look: "primary", key: "Escape", first: true })),
  ];
}
