/** @import { Game } from "../registry.js" */

import { h } from "../../lib/dom.js";
import { formatNumber, t } from "../../lib/words.js";
import { earnedStars } from "../../widgets/stars.js";
import { starsOn } from "../path.js";
import { tilesArt } from "./art.js";
import { tileLook } from "./board.js";
import { tilesDrillScreen } from "./modes/drill.js";
import { editorScreen } from "./modes/editor.js";
import { levelScreen, tilesPath } from "./modes/level.js";
import { tilesScreen } from "./modes/play.js";
import { tilesReviewer } from "./reviewer.js";
import { CHANCES_OF_A_FOUR, SIDES } from "./rules.js";

/** @param {number} side */
const trackOf = (side) => `2048.${side}x${side}`;

/** @param {string} topic */
const variant = (topic) => t(`option-side-${topic.at(-1)}`);

/** @type {Game} */
export const tiles = {
  id: "tiles",
  art: tilesArt,
  modes: [
    { kind: "2048", options: { side: SIDES, four_in: CHANCES_OF_A_FOUR }, screen: tilesScreen },
    { kind: "level2048", path: tilesPath, screen: levelScreen },
    ...["study2048", "daily2048", "code2048"].map((kind) => ({ kind, unlisted: true, screen: tilesScreen })),
    { kind: "drill2048", unlisted: true, screen: tilesDrillScreen },
  ],
  tools: [{ kind: "editor2048", screen: editorScreen }],
  status(home, kind) {
    if (kind === "level2048") return t("status-stars", { count: starsOn(home, kind) });
    const { live, settings, best } = home.kinds[kind];
    const tile = home.levels[trackOf(settings.side)];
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
  codeKind: "code2048",
  daily: { kind: "daily2048", boast: ({ moves }) => t("move-count", { count: moves }) },
  describe: ({ side, score, moves, tile, stars }) => ({
    sign: h("span", { class: "swatch", ...tileLook(tile) }, tile),
    figure: score === undefined ? earnedStars(stars) : formatNumber(score),
    details: [side && t(`option-side-${side}`), t("move-count", { count: moves })],
  }),
  reviewer: tilesReviewer,
  measures: [
    {
      topic: "score2048",
      variant,
      scale: () => ({ format: (score) => formatNumber(Math.round(score)), isFromZero: true }),
    },
    {
      topic: "accuracy2048",
      variant,
      scale: () => ({ format: (share) => `${Math.round(share)}%`, range: [0, 100] }),
    },
  ],
};
