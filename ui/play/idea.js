// An idea's name, as the way to its lesson.

import * as client from "../client.js";
import { h } from "../lib/dom.js";
import { currentRoute } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { button } from "../widgets/button.js";
import { attempt } from "../widgets/dialog.js";
import { begin } from "./course.js";

/**
 * The lesson leads back to the screen that it was opened from.
 * @param {string} idea
 */
export function openLesson(idea) {
  const from = currentRoute();
  return attempt(async () => {
    const stops = (await client.courses()).flatMap(({ stops }) => stops);
    const start = stops.find(({ about }) => about.type === "lesson" && about.id === idea)?.start;
    if (start) await begin(start, { from });
  });
}

/** @param {string} idea */
const label = (idea) => t("lesson-of", { idea: t(`idea-${idea}`) });

/** @param {string} idea */
export const ideaChip = (idea) =>
  h(
    "button",
    { class: "chip idea", type: "button", title: label(idea), onclick: () => openLesson(idea) },
    t(`idea-${idea}`),
  );

/** @param {string} idea */
export const lessonButton = (idea) => button(label(idea), () => openLesson(idea), { look: "primary" });
