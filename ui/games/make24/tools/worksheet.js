// A page of hands to print, and its answer sheet.

import * as client from "../../../client.js";
import { fill, h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { innerScreen } from "../../../widgets/bar.js";
import { button } from "../../../widgets/button.js";
import { optionChoices } from "../../../widgets/choice.js";
import { attempt } from "../../../widgets/dialog.js";
import { difficultyStars } from "../../../widgets/stars.js";
import { paperPages } from "../paper.js";

const NO_OR_YES = [false, true];

/** @param {Rust.Worksheet} order */
const hasSmallTargets = ({ cards, small_targets }) => cards < 4 || small_targets;

/** @param {Rust.Worksheet} order */
const isUsual = (order) => !hasSmallTargets(order) && !order.sums_only;

/**
 * Only those that make a difference to this page.
 * @param {Rust.Worksheet} order
 */
const optionsFor = (order) => ({
  cards: [2, 3, 4],
  highest: [10, 13],
  sums_only: NO_OR_YES,
  ...(order.cards === 4 && { small_targets: NO_OR_YES }),
  ...(isUsual(order) && { stars: [1, 2, 3, 4, 5], whole: NO_OR_YES }),
});

export async function worksheetScreen() {
  /** @type {Rust.Worksheet} */
  let order = { cards: 4, highest: 10, sums_only: false, small_targets: false, stars: 1, whole: true };
  const pages = h("div", { class: "pages", tabindex: 0 });
  const choices = optionChoices(optionsFor(order), order, (change) => attempt(() => deal(change)));
  const fields = new Map(Object.keys(optionsFor(order)).map((name, place) => [name, choices[place]]));

  /** @param {Partial<Rust.Worksheet>} [change] */
  async function deal(change) {
    const asked = (order = { ...order, ...change });
    const exercises = await client.askTool("worksheet24", asked);
    if (asked !== order) return;
    const isJunior = hasSmallTargets(order);
    const task = t(order.whole || !isUsual(order) ? "worksheet-task-whole" : "worksheet-task");
    for (const [name, field] of fields) field.hidden = !(name in optionsFor(order));
    const [title, answers] = ["title", "answers"].map((part) =>
      t(`worksheet-${part}${isJunior ? "-junior" : ""}`),
    );
    const stars = () => isUsual(order) && difficultyStars(order.stars);
    const headings = { title: [title, stars()], answers: [answers, stars()] };
    fill(pages, ...paperPages(headings, order.sums_only ? t("worksheet-task-sums") : task, exercises));
  }

  await deal();
  const side = h(
    "aside",
    "card stack side",
    ...choices,
    h("span", "gap"),
    button(t("other-hands"), () => attempt(() => deal()), { key: "N" }),
    button(t("print"), () => attempt(client.print), { look: "primary", key: "P", first: true }),
  );
  const back = () => navigate("modes", { game: "make24" });
  return innerScreen(
    { game: "make24", title: t("mode-worksheet24"), back },
    h("main", "frame worksheet", pages, side),
  );
}
