/** @import { Game } from "../registry.js" */

import { t } from "../../lib/words.js";
import { starsOn } from "../path.js";
import { TileBoard } from "./board.js";
import { editorScreen } from "./modes/editor.js";
import { levelScreen, tilesPath } from "./modes/level.js";
import { pastGamesScreen } from "./modes/past-games.js";
import { tilesScreen } from "./modes/play.js";
import { reviewScreen } from "./modes/review.js";
import { CHANCES_OF_A_FOUR, SIDES } from "./rules.js";

const SHOWCASE = [1024, 512, 128, 32, 8, 16, 64, 4, 4, 2, 0, 0, 0, 0, 2, 0];

/** @param {number} side */
const trackOf = (side) => `2048.${side}x${side}`;

/** @type {Game} */
export const tiles = {
  id: "tiles",
  art() {
    const board = new TileBoard(4);
    board.show(SHOWCASE);
    board.node.setAttribute("aria-hidden", "true");
    return board.node;
  },
  modes: [
    { kind: "2048", options: { side: SIDES, four_in: CHANCES_OF_A_FOUR }, screen: tilesScreen },
    { kind: "level2048", path: tilesPath, screen: levelScreen },
    { kind: "study2048", unlisted: true, screen: tilesScreen },
  ],
  tools: [
    { kind: "games2048", screen: pastGamesScreen },
    { kind: "editor2048", screen: editorScreen },
    { kind: "review2048", unlisted: true, screen: reviewScreen },
  ],
  status(home, kind) {
    if (kind === "level2048") return t("status-stars", { count: starsOn(home, kind) });
    const { live, settings } = home.kinds[kind];
    const [best, tile] = [home.bests[this.currentTable(home)], home.levels[trackOf(settings.side)]];
    const score = live?.game.score;
    if (score) return t(best ? "status-2048-live-best" : "status-2048-live", { score, best });
    return best && tile ? t("status-2048-best", { best, tile: `${tile}` }) : t("status-2048");
  },
  // The usual board comes first.
  tables: () =>
    [4, 3, 5].flatMap((side) =>
      CHANCES_OF_A_FOUR.map((chance) => ({
        id: `${trackOf(side)}.${chance}`,
        group: t(`option-side-${side}`),
        label: t("four-chance-short", { chance }),
        note: t("scoring-2048"),
      })),
    ),
  currentTable({ kinds }) {
    const { side, four_in } = kinds["2048"].settings;
    return `${trackOf(side)}.${four_in}`;
  },
};
