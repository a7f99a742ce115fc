import { optionsOf } from "../../lib/catalogue.js";
import { t } from "../../lib/words.js";
import { analysis } from "./analysis/index.js";
import { inarowArt } from "./art.js";
import { lesson, picture } from "./lesson.js";
import { drill } from "./modes/drill.js";
import { anyBoard, five, study, ticTacToe } from "./modes/opponents.js";
import { dailyPuzzle, puzzle } from "./modes/puzzle.js";
import { oneIdea, rated } from "./modes/series.js";
import { set } from "./set/index.js";

export const modes = {
  row: ticTacToe,
  fiverow: five,
  boardrow: anyBoard,
  studyrow: study,
  puzzlerow: puzzle,
  ratedrow: rated,
  idearow: oneIdea,
  dailyrow: dailyPuzzle,
  drillrow: drill,
  lessonrow: lesson,
};

/** @type {import("../../play/types.js").Game} */
export const game = {
  id: "inarow",
  art: inarowArt,
  picture,
  tools: {},
  analysis,
  set,
  leadingMode: ({ modes }) =>
    (modes.fiverow.played_at ?? 0) > (modes.row.played_at ?? 0) ? "fiverow" : "row",
  measures: {
    level: {
      variant: ({ mode, board, rule }) =>
        mode === "fiverow" ? t(rule ? "renju" : "mode-fiverow") : `${board?.join(" × ")}`,
      scale({ mode }) {
        const names =
          mode === "fiverow"
            ? optionsOf(mode).strength.flatMap((level) => (level ? t("five-level-number", { level }) : []))
            : optionsOf("row").opponent.flatMap((name) => (name ? t(`option-opponent-${name}`) : []));
        return { format: (level) => names[level - 1] ?? "–", range: [0, names.length], isStepped: true };
      },
    },
    ratingrow: { scale: () => ({ format: (rating) => `${Math.round(rating)}` }) },
  },
};
