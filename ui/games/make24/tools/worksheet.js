// A page of hands to print, and its answer sheet.

/** @import { Child } from "../../../lib/dom.js" */

import * as client from "../../../client.js";
import { fill, h } from "../../../lib/dom.js";
import { navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { innerScreen } from "../../../widgets/bar.js";
import { button } from "../../../widgets/button.js";
import { optionChoices } from "../../../widgets/choice.js";
import { attempt } from "../../../widgets/dialog.js";
import { difficultyStars } from "../../../widgets/stars.js";
import { cardFace } from "../card.js";
import { prettyFormula } from "../wording.js";

const OPTIONS = { stars: [1, 2, 3, 4, 5], highest: [10, 13], whole: [false, true] };

export async function worksheetScreen() {
  /** @type {Rust.Worksheet} */
  let order = { stars: 1, highest: 10, whole: true };
  const pages = h("div", { class: "pages", tabindex: 0 });

  /** @param {Partial<Rust.Worksheet>} [change] */
  async function deal(change) {
    const asked = (order = { ...order, ...change });
    const exercises = await client.askTool("worksheet24", asked);
    if (asked !== order) return;
    const blanks = h("p", "blanks", h("span", {}, t("worksheet-name")), h("span", {}, t("date")));
    fill(
      pages,
      page(
        t("worksheet-title"),
        order,
        [blanks, h("p", {}, t(order.whole ? "worksheet-task-whole" : "worksheet-task"))],
        exercises.map(question),
      ),
      page(t("worksheet-answers"), order, [], exercises.map(answer)),
    );
  }

  await deal();
  const side = h(
    "aside",
    "card stack side",
    h("p", "quiet", t("about-worksheet24")),
    ...optionChoices(OPTIONS, order, (change) => attempt(() => deal(change))),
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

/**
 * @param {string} title
 * @param {Rust.Worksheet} order
 * @param {Child[]} introduction
 * @param {Child[][]} items
 */
function page(title, order, introduction, items) {
  return h(
    "article",
    "paper",
    h("h2", {}, title, difficultyStars(order.stars)),
    ...introduction,
    h(
      "ol",
      {},
      ...items.map((item, index) => h("li", {}, h("b", {}, `${index + 1}.`), h("div", {}, ...item))),
    ),
  );
}

/** @param {Rust.Exercise} exercise */
function question({ cards }) {
  const faces = cards.map((card) =>
    h("span", "playing-card", ...cardFace({ card, value: `${card.rank}`, formula: "" })),
  );
  return [h("div", "paper-cards", ...faces), h("p", "answer-line", "= 24")];
}

/** @param {Rust.Exercise} exercise */
function answer({ cards, answers, more_answers }) {
  return [
    h("p", "paper-hand", cards.map(({ rank }) => rank).join(", ")),
    ...answers.map((formula) => h("p", "formula", prettyFormula(formula))),
    more_answers > 0 && h("p", "paper-more", t("worksheet-more", { count: more_answers })),
  ];
}
