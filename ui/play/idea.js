// An idea's name, as the way to its lesson.

import { h } from "../lib/dom.js";
import { currentRoute, navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { button } from "../widgets/button.js";

/**
 * The lesson leads back to the screen that it was opened from.
 * @param {string} idea
 */
export const openLesson = (idea) => navigate("lesson", { lesson: idea, from: currentRoute() });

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
