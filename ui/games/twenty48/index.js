import { formatNumber, t } from "../../lib/words.js";
import { analysis } from "./analysis/index.js";
import { twenty48Art } from "./art.js";
import { lesson, picture } from "./lesson.js";
import { drill } from "./modes/drill.js";
import { level } from "./modes/level.js";
import { classic, timeTrial, unlisted } from "./modes/play.js";
import { set } from "./set/index.js";

export const modes = {
  2048: classic,
  timed2048: timeTrial,
  study2048: unlisted,
  daily2048: unlisted,
  code2048: unlisted,
  level2048: level,
  drill2048: drill,
  lesson2048: lesson,
};

/** @param {Rust.Chart} chart */
const variant = ({ board }) => t(`option-side-${board?.[0]}`);

/** @type {import("../../play/types.js").Game} */
export const game = {
  id: "twenty48",
  art: twenty48Art,
  picture,
  tools: {},
  analysis,
  set,
  leadingMode: () => "2048",
  measures: {
    score2048: {
      variant,
      scale: () => ({ format: (score) => formatNumber(Math.round(score)), isFromZero: true }),
    },
    accuracy2048: { variant, scale: () => ({ format: (share) => `${Math.round(share)}%`, range: [0, 100] }) },
  },
};
