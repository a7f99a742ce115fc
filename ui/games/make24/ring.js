import { h, svg, write } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

const HURRY_SECONDS = 10;

/** The countdown. It shows what Rust last said, and keeps no time of its own. */
export function countdownRing() {
  const circle = { cx: 50, cy: 50, r: 44, pathLength: 100 };
  const arc = svg("circle", { ...circle, class: "arc" });
  const seconds = h("strong");
  const node = h(
    "div",
    { class: "ring", role: "timer", "aria-label": t("seconds-left") },
    svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("circle", circle), arc),
    seconds,
  );
  return {
    node,
    /**
     * @param {Rust.ClockView["used_ms"]} usedMs
     * @param {number} limitMs
     */
    set(usedMs, limitMs) {
      const left = Math.max(0, Math.ceil((limitMs - usedMs) / 1000));
      write(seconds, `${left}`);
      arc.style.strokeDashoffset = `${100 - (left * 1000 * 100) / limitMs}`;
      node.classList.toggle("hurry", left <= HURRY_SECONDS);
    },
  };
}
