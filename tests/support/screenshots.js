// Photographs the app: `screenshots.js FOLDER` takes the pictures in the docs, and
// `screenshots.js FOLDER en|zh light|dark [WIDTHxHEIGHT] [PART…]` every screen in one language and theme.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { tour } from "./tour.js";

const [folder, language, theme, size, ...parts] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });

function photograph(options, only) {
  return tour(options, async (window, name) => {
    if (!only || only.includes(name))
      await window.screenshot(join(folder, `${name}-${options.language}-${options.theme}.png`));
  });
}

if (language) await photograph({ language, theme, size, parts });
else {
  const inManual = [
    "home",
    "learn-2048",
    "lesson-five",
    "quick24",
    "level-hint",
    "2048",
    "five-review",
    "analysis",
    "projector-live",
    "report",
    "2048-analysis",
    "renju-forbidden",
    "daily-played",
    "progress-full",
  ];
  for (const language of ["en", "zh"]) await photograph({ language, theme: "light" }, inManual);
  await photograph({ language: "zh", theme: "dark", parts: ["visitTiles"] }, ["2048-review"]);
}
