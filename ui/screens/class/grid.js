// What the tables of a class and of a report share.

/** @import { Child } from "../../lib/dom.js" */

import { h } from "../../lib/dom.js";
import { formatNumber, t } from "../../lib/words.js";

const SHARES = { good: 0.75, fair: 0.45 };

/** @type {(solved: number, tried: number) => string} */
export const shareGrade = (solved, tried) =>
  solved >= SHARES.good * tried ? "good" : solved >= SHARES.fair * tried ? "fair" : "weak";

/** @type {(total: Rust.PupilTotal, run: Rust.RunHeading) => string} */
export function totalText({ attendance, solved, points }, run) {
  if (attendance === "absent") return t("attendance-absent");
  const result = run.is_scored ? formatNumber(points) : `${solved} / ${run.items}`;
  return attendance === "unfinished" ? t("total-unfinished", { result }) : result;
}

/**
 * A table whose headings and names stay in view.
 * @param {Child[]} headings
 * @param {Child[][]} rows The first cell of each is a pupil's name.
 */
export function gridTable(headings, rows) {
  const row = (/** @type {Child[]} */ [name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  const head = h("thead", {}, h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading))));
  return h(
    "section",
    { class: "card grid-card", tabindex: 0, "aria-label": t("results-table") },
    h("table", "marks", head, h("tbody", {}, ...rows.map(row))),
  );
}

/** @param {[string, Rust.IdeaCount][]} ideas */
export const ideaBars = (ideas) =>
  h(
    "div",
    "idea-bars",
    ...ideas.flatMap(([idea, { solved, tried }]) => [
      h("span", {}, t(`idea-${idea}`)),
      h("span", {
        class: "bar-track",
        "data-share": shareGrade(solved, tried),
        "--length": tried && solved / tried,
      }),
      h("span", "quiet", tried ? `${solved} / ${tried}` : "–"),
    ]),
  );
