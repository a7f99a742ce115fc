/** @import { Game, Measure } from "../play/types.js" */

import { fill, h, whenChanged } from "../lib/dom.js";
import { formatDate, t } from "../lib/words.js";
import { lineChart } from "../widgets/chart.js";

/**
 * One measure, on the board that was played last unless the player picks another.
 * @param {Game} game
 * @param {[string, Measure]} named
 * @param {AbortSignal} signal
 */
export function chartCard(game, [name, measure], signal) {
  const node = h("div", { class: "card chart-card", "data-game": game.id, "data-measure": name });
  const changed = whenChanged();
  const title = h("h3", {}, t(`chart-${name}`));
  const [figure, note, plot] = [h("strong", "figure"), h("span", "quiet small"), h("div", "chart-plot")];
  /** @type {string | undefined} */
  let picked;

  /** @param {Rust.Chart} chart */
  function drawChart(chart) {
    const scale = measure.scale(chart);
    /** @param {number | null} index */
    function point(index) {
      const [at, value] = index === null ? [0, chart.recent] : chart.points[index];
      figure.textContent = scale.format(value);
      note.textContent =
        index === null ? t(`chart-${name}-note`, { count: chart.recent_measures }) : formatDate(at);
    }
    point(null);
    fill(plot, lineChart(chart, scale, point, signal));
  }

  /** @param {Rust.Chart[]} charts */
  function draw(charts) {
    node.hidden = charts.length === 0;
    if (node.hidden) return;
    const latest = charts.reduce((a, b) =>
      b.points[b.points.length - 1][0] > a.points[a.points.length - 1][0] ? b : a,
    );
    const shown = charts.find(({ topic }) => topic === picked) ?? latest;
    const options = charts.map((chart) =>
      h("option", { selected: chart === shown }, measure.variant?.(chart)),
    );
    const boards = h("select", { "aria-label": t("board") }, ...options);
    boards.addEventListener("change", () => {
      picked = charts[boards.selectedIndex].topic;
      drawChart(charts[boards.selectedIndex]);
    });
    const variant = charts.length > 1 ? boards : h("span", "quiet small", measure.variant?.(shown));
    fill(node, h("header", {}, title, variant), h("p", "reading", figure, note), plot);
    drawChart(shown);
  }

  return {
    node,
    /** @param {Rust.Chart[]} all */
    show(all) {
      const charts = all.filter(({ measure }) => measure === name);
      changed(charts, () => draw(charts));
    },
  };
}
