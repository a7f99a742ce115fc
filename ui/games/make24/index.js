import { t } from "../../lib/words.js";
import { make24Art } from "./art.js";
import { lesson, picture } from "./lesson.js";
import { findAll } from "./modes/find-all.js";
import { practice } from "./modes/practice.js";
import { quick } from "./modes/quick.js";
import { race } from "./modes/race.js";
import { rated } from "./modes/rated.js";
import { level, series } from "./modes/series.js";
import { solverScreen } from "./tools/solver.js";
import { worksheetScreen } from "./tools/worksheet.js";
import { set } from "./set/index.js";

export const modes = {
  quick24: quick,
  daily24: quick,
  code24: quick,
  level24: level,
  retry24: series,
  drill24: series,
  technique24: series,
  rated24: rated,
  race24: race,
  find24: findAll,
  practice24: practice,
  lesson24: lesson,
};

/** @type {import("../../play/types.js").Game} */
export const game = {
  id: "make24",
  art: make24Art,
  picture,
  tools: { solver24: solverScreen, worksheet24: worksheetScreen },
  set,
  leadingMode: () => "quick24",
  measures: {
    rating24: { scale: () => ({ format: (rating) => `${Math.round(rating)}` }) },
    speed24: {
      scale: () => ({
        format: (seconds) => t("review-passed", { seconds: Math.round(seconds * 10) / 10 }),
        isFromZero: true,
      }),
    },
  },
};
