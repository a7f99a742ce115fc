/** @import { Card, QuickView } from "../../bindings.js" */
/** @import { Game } from "../registry.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { cardFace } from "./card.js";
import { practiceScreen } from "./practice.js";
import { quickScreen } from "./quick.js";

/** @type {Card[]} */
const SHOWCASE = [
  { rank: 3, suit: "spades" },
  { rank: 3, suit: "hearts" },
  { rank: 8, suit: "clubs" },
  { rank: 8, suit: "diamonds" },
];

/** @type {Game} */
export const cards = {
  id: "cards",
  art: () =>
    h(
      "div",
      { class: "fan", "aria-hidden": "true" },
      ...SHOWCASE.map((card) =>
        h("span", "playing-card", ...cardFace({ card, value: `${card.rank}`, formula: "" })),
      ),
    ),
  modes: [
    { kind: "quick24", options: { gentle: [false, true] }, screen: quickScreen },
    {
      kind: "practice24",
      options: { ace_high: [false, true], whole: [false, true] },
      screen: practiceScreen,
    },
  ],
  status(home, kind) {
    if (kind !== "quick24") return t(`status-${kind}`);
    /** @type {QuickView | undefined} */
    const run = home.kinds[kind].live?.game;
    const best = home.levels[this.currentTable(home)];
    if (run) return t(best ? "status-quick-live-best" : "status-quick-live", { level: run.level, best });
    return best ? t("status-quick-best", { best }) : t("status-quick24");
  },
  tables: () =>
    ["standard", "gentle"].map((rules) => ({
      id: `quick24.${rules}`,
      label: t(`rules-${rules}`),
      note: t("scoring-quick24"),
    })),
  currentTable: (home) => (home.kinds.quick24.settings.gentle ? "quick24.gentle" : "quick24.standard"),
};
