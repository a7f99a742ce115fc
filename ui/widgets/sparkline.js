import { svg } from "../lib/dom.js";

/**
 * A small line with no axes, which shows only a trend.
 * @param {number[]} values At least two.
 * @param {number[]} [range] The values at the bottom and at the top.
 */
export function sparkline(values, [low, high] = [Math.min(...values), Math.max(...values)]) {
  const points = values.map(
    (value, index) => `${index / (values.length - 1)},${1 - (value - low) / (high - low || 1)}`,
  );
  return svg(
    "svg",
    { class: "sparkline", viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("polygon", { class: "area", points: `0,1 ${points.join(" ")} 1,1` }),
    svg("polyline", { class: "line", points: points.join(" ") }),
  );
}
