/** @import { Game } from "../registry.js" */

import { t } from "../../lib/words.js";
import { TileBoard } from "./board.js";
import { classicScreen } from "./classic.js";

const SHOWCASE = [1024, 512, 128, 32, 8, 16, 64, 4, 4, 2, 0, 0, 0, 0, 2, 0];
const CHANCES = [10, 6, 2];

/** @type {Game} */
export const tiles = {
  id: "tiles",
  art() {
    const board = new TileBoard(4);
    board.show(SHOWCASE);
    board.node.setAttribute("aria-hidden", "true");
    return board.node;
  },
  modes: [{ kind: "2048", options: { four_in: CHANCES }, screen: classicScreen }],
  tools: [],
  status(home) {
    const score = home.kinds["2048"].live?.game.score;
    const [best, tile] = [home.bests[this.currentTable(home)], home.levels["2048.4x4"]];
    if (score) return t(best ? "status-2048-live-best" : "status-2048-live", { score, best });
    return best && tile ? t("status-2048-best", { best, tile: `${tile}` }) : t("status-2048");
  },
  tables: () =>
    CHANCES.map((chance) => ({
      id: `2048.4x4.${chance}`,
      label: t("four-chance", { chance }),
      note: t("scoring-2048"),
    })),
  currentTable: (home) => `2048.4x4.${home.kinds["2048"].settings.four_in}`,
};
