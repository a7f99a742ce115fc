// What a whole game shows: its habits, where it went wrong, and the lesson that would help most.

import { h } from "../../../lib/dom.js";
import { sentences, t } from "../../../lib/words.js";
import { lessonButton } from "../../../play/idea.js";

/** These always have a bar. So does the idea of the lesson. */
const MAIN_HABITS = ["corner", "locked_row", "chain", "wait_to_merge"];
/** A share of fewer moves would say nothing. */
const LEAST_MOVES = 5;
const SHARES = { good: 0.8, fair: 0.55 };

/** @param {Rust.Twenty48Stretch} stretch */
export const stretchSentence = ({ idea, from, moves, is_final }) =>
  sentences(t(`stretch-${idea}`, { from: from + 1, moves }), is_final && t("stretch-final"));

/** @param {Rust.Twenty48Review} review */
export function habitsSummary({ habits: { bars, stretch, lesson }, accuracy }) {
  const shown = bars.filter(
    ({ idea, of }) => of >= LEAST_MOVES && (idea === lesson || MAIN_HABITS.includes(idea)),
  );
  // With a weak habit and no lesson, there were too few moves to choose one by.
  const isKept = shown.every(({ kept, of }) => kept / of >= SHARES.fair);
  const plain =
    accuracy === null
      ? "habits-none-own"
      : shown.length === 0
        ? "habits-too-short"
        : lesson
          ? "habits-one"
          : isKept
            ? "habits-kept"
            : "habits-too-short";
  return [
    h("p", "habits-story", stretch ? stretchSentence(stretch) : t(plain)),
    shown.length > 0 && h("div", "habits", ...shown.flatMap(habitBar)),
    lesson && lessonButton(lesson),
  ];
}

/** @param {Rust.Twenty48Habit} habit */
function habitBar({ idea, kept, of }) {
  const share = kept / of;
  const grade = share >= SHARES.good ? "best" : share >= SHARES.fair ? "inaccuracy" : "blunder";
  const title = t("habit-kept", { kept, of });
  return [
    h("span", {}, t(`idea-${idea}`)),
    h("span", { class: "bar-track", "data-grade": grade, "--length": share, title }),
    h("span", { class: "quiet", title }, `${Math.floor(share * 100)}%`),
  ];
}
