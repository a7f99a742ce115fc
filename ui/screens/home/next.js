// What to learn next. Someone who has played nothing yet is asked where to start.

/** @import { Child } from "../../lib/dom.js" */

import { GAMES, gameById } from "../../games/index.js";
import { fill, focusFirst, h } from "../../lib/dom.js";
import { navigate, refresh } from "../../lib/navigation.js";
import { isGuest, isNewProfile, player } from "../../lib/player.js";
import { t } from "../../lib/words.js";
import { begin, courseOf, isInProgress, stopName } from "../../play/course.js";
import { actions, button } from "../../widgets/button.js";
import { attempt } from "../../widgets/dialog.js";
import { icon, seal } from "../../widgets/icons.js";
import { offerProfile } from "../../widgets/profile-forms.js";
import { stopPicture } from "../learn.js";

/** @param {Rust.Home} home */
export function nextCard({ modes, next }) {
  const hasPlayed = Object.values(modes).some(({ played_at }) => played_at !== null);
  const welcome = isGuest()
    ? t("welcome-guest")
    : t(isNewProfile() || !hasPlayed ? "welcome-new" : "welcome-back", player());
  const node = h("section", { class: "card next-card", "data-game": hasPlayed && next?.game });

  /** @type {(picture: Node, words: [string, string, Child?], ...buttons: Child[]) => void} */
  function show(picture, [title, text, aside], ...buttons) {
    const greeting = h(
      "header",
      {},
      h("h1", "name", welcome),
      isGuest() && button(t("guest-offer"), () => offerProfile().then(refresh), { look: "link" }),
    );
    fill(
      node,
      picture,
      h("div", {}, greeting, h("h2", "headline", title), h("p", {}, text), actions(...buttons, aside)),
    );
  }

  /**
   * @param {string} question
   * @param {(course: Rust.CourseView) => Rust.MatchSetup | null} startOf
   */
  function offerGames(question, startOf) {
    const buttons = GAMES.map(({ id }, index) => {
      const open = async () => {
        const start = startOf(await courseOf(id));
        if (start) await begin(start);
      };
      const made = button(t(`game-${id}`), () => attempt(open), { look: "primary", first: index === 0 });
      made.dataset.game = id;
      return made;
    });
    show(seal(), [t(question), t(`${question}-text`)], ...buttons);
    focusFirst(node);
  }

  if (!hasPlayed) {
    show(
      seal(),
      [t("ask-new"), t("ask-new-text")],
      button(t("answer-new"), () => offerGames("ask-first-game", ({ stops }) => stops[0].start), {
        look: "primary",
        key: "L",
        first: true,
      }),
      button(t("answer-played"), () => offerGames("ask-check", ({ check }) => check)),
    );
  } else if (next) {
    const { stop, check, behind, stops } = next;
    const { about, start } = stop;
    const game = t(`game-${next.game}`);
    const isBegun = start && isInProgress(start, modes[start.mode].live);
    const open = () => (start ? begin(start) : navigate("learn", { game: next.game }));
    const standing = h(
      "span",
      "course-standing",
      h("span", "quiet small", t(next.is_weak ? "next-weak" : "next-for-you", { game, behind, stops })),
      behind > 0 && h("span", { class: "bar-track", "--length": behind / stops }),
    );
    show(
      stopPicture(gameById(next.game), stop),
      [stopName(stop), t(about.type === "lesson" ? `lesson-${about.id}` : "next-levels"), !check && standing],
      button(t(isBegun ? "continue" : about.type === "lesson" ? "start-lesson" : "start", { game }), open, {
        look: "primary",
        key: "L",
      }),
      check && button(t("take-check"), () => begin(check)),
    );
  } else
    show(
      icon("star"),
      [t("all-learnt"), t("all-learnt-text")],
      button(t("to-path"), () => navigate("learn")),
    );
  return node;
}
