/** @import { Game, ScoreTable } from "../registry.js" */

import { t } from "../../lib/words.js";
import { starsOn } from "../path.js";
import { RowBoard } from "./board.js";
import { rowGamesScreen } from "./modes/past-games.js";
import { rowScreen } from "./modes/play.js";
import { puzzlePath, puzzleScreen } from "./modes/puzzle.js";
import { rowReviewScreen } from "./modes/review.js";
import {
  OPPONENTS,
  PRESETS,
  STRENGTHS,
  TIC_TAC_TOE_OPTIONS,
  WHO_STARTS,
  boardEditor,
  fiveEditor,
  sizeName,
} from "./setup.js";

const TIC_TAC_TOE = { width: 3, height: 3, line: 3, exact: false };

/** @type {Game} */
export const row = {
  id: "row",
  art() {
    const board = new RowBoard(TIC_TAC_TOE);
    board.show({ moves: [0, 2, 3, 6, 4, 8], line: [], squares: "first" });
    board.node.inert = true;
    return board.node;
  },
  modes: [
    { kind: "row", pinned: "3 × 3", options: TIC_TAC_TOE_OPTIONS, screen: rowScreen },
    {
      kind: "fiverow",
      options: { exact: [false, true], ...WHO_STARTS },
      editor: fiveEditor,
      screen: rowScreen,
    },
    { kind: "boardrow", options: WHO_STARTS, editor: boardEditor, screen: rowScreen },
    { kind: "puzzlerow", path: puzzlePath, screen: puzzleScreen },
    { kind: "studyrow", unlisted: true, screen: rowScreen },
  ],
  tools: [
    { kind: "gamesrow", screen: rowGamesScreen },
    { kind: "reviewrow", unlisted: true, screen: rowReviewScreen },
  ],
  status(home, kind) {
    if (kind === "puzzlerow") return t("status-stars", { count: starsOn(home, kind) });
    if (kind === "boardrow") return sizeName(home.kinds[kind].settings.size);
    if (kind === "fiverow") return t("status-five", { level: home.levels["row.five"] ?? 0 });
    const level = OPPONENTS[(home.levels["row.3x3"] ?? 0) - 1];
    return level ? t("status-row-level", { level: t(`option-opponent-${level}`) }) : t("status-row");
  },
  tables: () => [...smallTables(), ...fiveTables()],
  currentTable({ kinds }) {
    if ((kinds.fiverow.played_at ?? 0) <= (kinds.row.played_at ?? 0))
      return `row.3x3.${kinds.row.settings.opponent}`;
    const { exact, strength } = kinds.fiverow.settings;
    return `row.five.${exact ? "exact" : "free"}.${strength}`;
  },
};

/** @returns {ScoreTable[]} */
function smallTables() {
  return [TIC_TAC_TOE, ...PRESETS].flatMap(({ width, height }) =>
    OPPONENTS.map((level) => ({
      id: `row.${width}x${height}.${level}`,
      group: `${width} × ${height}`,
      label: t(`option-opponent-${level}`),
      // On 6 × 5 the first player can force a win.
      note: t(level === "perfect" && width === height ? "scoring-row-perfect" : "scoring-row"),
      tallied: true,
    })),
  );
}

/** @returns {ScoreTable[]} */
function fiveTables() {
  return ["free", "exact"].flatMap((rule) =>
    STRENGTHS.map((level) => ({
      id: `row.five.${rule}.${level}`,
      group: t(rule === "free" ? "mode-fiverow" : "exactly-five"),
      label: t("five-level-number", { level }),
      note: t("scoring-row"),
      tallied: true,
    })),
  );
}
