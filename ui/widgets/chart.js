// A line over time, with axes.

import { h } from "../lib/dom.js";
import { formatDate, formatShortDate, t } from "../lib/words.js";
import uPlot from "../vendor/uplot/uPlot.esm.js";

const DAY_MS = 86_400_000;
const MOST_DOTS = 20;

/**
 * @typedef {object} Scale
 * @property {(value: number) => string} format
 * @property {[number, number]} [range] Fixed, where the value has ends.
 * @property {boolean} [isFromZero]
 * @property {boolean} [isStepped]
 */

/**
 * Draws itself once it has a size, and again whenever that changes.
 * @param {Rust.Chart} chart
 * @param {Scale} scale
 * @param {(index: number | null) => void} point Hears which point is under the pointer.
 * @param {AbortSignal} signal
 */
export function lineChart(chart, scale, point, signal) {
  const { points, is_by_day } = chart;
  const [first, last] = [points[0], points[points.length - 1]];
  const label = t("chart-label", {
    first: scale.format(first[1]),
    from: formatDate(first[0]),
    last: scale.format(last[1]),
    to: formatDate(last[0]),
  });
  const node = h("div", { class: "line-chart", role: "img", "aria-label": label });
  const across = points.map(([at], index) => (is_by_day ? at : index + 1));
  /** @type {uPlot | undefined} */
  let plot;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const size = { width: contentRect.width, height: contentRect.height };
    if (!node.isConnected) return stop();
    if (plot) return plot.setSize(size);
    const hooks = { setCursor: [(/** @type {uPlot} */ { cursor }) => point(cursor.idx ?? null)] };
    const data = /** @type {uPlot.AlignedData} */ ([across, points.map(([, value]) => value)]);
    plot = new uPlot({ ...size, ...options(node, chart, scale), hooks }, data, node);
  });
  function stop() {
    observer.disconnect();
    plot?.destroy();
    signal.removeEventListener("abort", stop);
  }
  observer.observe(node);
  signal.addEventListener("abort", stop);
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {Rust.Chart} chart
 * @param {Scale} scale
 * @returns {Omit<uPlot.Options, "width" | "height">}
 */
function options(node, { points, is_by_day }, { format, range, isFromZero, isStepped }) {
  const style = getComputedStyle(node);
  const [ink, quiet, line] = ["accent-ink", "quiet", "line"].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  const em = parseFloat(style.fontSize);
  const axis = { stroke: quiet, font: `${em}px ${style.fontFamily}`, ticks: { show: false }, gap: em / 2 };
  const spansYears = points[points.length - 1][0] - points[0][0] > 300 * DAY_MS;
  return {
    ms: 1,
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    padding: [em * 1.2, em * 1.5, is_by_day ? 0 : em / 1.5, 0],
    scales: {
      x: is_by_day ? {} : { time: false, range: [0.7, points.length + 0.3] },
      y: { range: (_, low, high) => range ?? uPlot.rangeNum(isFromZero ? 0 : low, high, 0.15, true) },
    },
    axes: [
      {
        ...axis,
        show: is_by_day,
        grid: { show: false },
        size: em * 2,
        space: em * 6,
        incrs: [1, 2, 7, 14, 30, 60, 90, 180, 365, 730, 1825].map((days) => days * DAY_MS),
        values: (_, times) => times.map((time) => formatShortDate(time, spansYears)),
      },
      {
        ...axis,
        grid: { stroke: line, width: 1 },
        size: (_, labels) => em * (1.2 + 0.62 * Math.max(2, ...(labels ?? []).map(({ length }) => length))),
        space: em * 1.6,
        incrs: [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((unit) => [unit, 2 * unit, 5 * unit]),
        values: (_, values) => values.map(format),
      },
    ],
    series: [
      {},
      {
        stroke: ink,
        width: 2,
        fill: `${ink}22`,
        ...(isStepped && { paths: uPlot.paths.stepped?.({ align: 1 }) }),
        points: { show: points.length <= MOST_DOTS, size: em / 1.7, fill: ink },
      },
    ],
  };
}
