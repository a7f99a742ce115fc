/** @import { Game, ScoreTable } from "../registry.js" */

import { t } from "../../lib/words.js";
import { earnedStars } from "../../widgets/stars.js";
import { starsOn } from "../path.js";
import { rowArt } from "./art.js";
import { TIC_TAC_TOE, mark } from "./board.js";
import { rowDrillScreen } from "./modes/drill.js";
import { pasteScreen } from "./modes/paste.js";
import { rowScreen } from "./modes/play.js";
import { puzzlePath, puzzleScreen } from "./modes/puzzle.js";
import { rowReviewer } from "./reviewer.js";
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

/** @param {string} topic */
const isOfFive = (topic) => topic.endsWith(".five");

/** @type {Game} */
export const row = {
  id: "row",
  art: rowArt,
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
    { kind: "dailyrow", unlisted: true, screen: puzzleScreen },
    { kind: "drillrow", unlisted: true, screen: rowDrillScreen },
  ],
  tools: [{ kind: "pasterow", screen: pasteScreen }],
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
  daily: { kind: "dailyrow", boast: ({ stars }) => "★".repeat(stars).padEnd(3, "☆") },
  describe({ wins_in, stars, moves, squares, is_over, winner, size }, { settings, is_live }) {
    if (wins_in)
      return { sign: mark("square"), figure: earnedStars(stars), details: [t("win-in", { count: wins_in })] };
    const result = !is_over ? "left" : winner === null ? "draw" : winner === squares ? "win" : "loss";
    return {
      sign: mark(result === "loss" ? "circle" : "square"),
      figure:
        !is_live &&
        t(is_over && winner && (settings.opponent || settings.strength) ? `you-${result}` : "row-result", {
          result,
        }),
      details: [sizeName(size), t("move-count", { count: moves })],
    };
  },
  reviewer: rowReviewer,
  measures: [
    {
      topic: "level",
      variant: (topic) => (isOfFive(topic) ? t("mode-fiverow") : topic.slice(-3).replace("x", " × ")),
      scale: (topic) => ({
        format: (level) =>
          level === 0
            ? "–"
            : isOfFive(topic)
              ? t("five-level-number", { level })
              : t(`option-opponent-${OPPONENTS[level - 1]}`),
        range: [0, (isOfFive(topic) ? STRENGTHS : OPPONENTS).length],
        isStepped: true,
      }),
    },
  ],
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
