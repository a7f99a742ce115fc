/** @import { Game } from "../registry.js" */

import { t } from "../../lib/words.js";
import { RowBoard } from "./board.js";
import { ROW_OPTIONS, rowScreen } from "./play.js";

const LEVELS = ["easy", "normal", "perfect"];

/** @type {Game} */
export const row = {
  id: "row",
  art() {
    const board = new RowBoard(3, () => {});
    board.show(["square", null, "circle", "square", "square", null, "circle", null, "circle"], null, []);
    board.node.inert = true;
    return board.node;
  },
  modes: [{ kind: "row", options: ROW_OPTIONS, screen: rowScreen }],
  tools: [],
  status(home) {
    const level = LEVELS[home.levels["row.3x3"] - 1];
    return level ? t("status-row-level", { level: t(`option-opponent-${level}`) }) : t("status-row");
  },
  tables: () =>
    LEVELS.map((level) => ({
      id: `row.3x3.${level}`,
      label: t(`option-opponent-${level}`),
      note: t(level === "perfect" ? "scoring-row-perfect" : "scoring-row"),
      tallied: true,
    })),
  currentTable: (home) => `row.3x3.${home.kinds.row.settings.opponent}`,
};
