// Each game's course, drawn as a winding path.

/** @import { Game } from "../play/types.js" */

import * as client from "../client.js";
import { gameById } from "../games/index.js";
import { fill, h } from "../lib/dom.js";
import { painted } from "../lib/motion.js";
import { currentRoute } from "../lib/navigation.js";
import { dotted, t } from "../lib/words.js";
import { begin, stopName } from "../play/course.js";
import { tabbedScreen } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { choice } from "../widgets/choice.js";
import { icon } from "../widgets/icons.js";
import { earnedStars } from "../widgets/stars.js";

const STOPS_A_ROW = 5;

/** @param {{ game?: string }} details */
export async function learnScreen(details) {
  const [courses, { next }] = await Promise.all([client.courses(), client.home()]);
  const [check, path] = [h("span"), h("section", "course")];
  /** @param {Rust.CourseView} course */
  function show(course) {
    details.game = path.dataset.game = top.dataset.game = course.game;
    fill(
      check,
      button(t("take-check"), () => begin(course.check), { key: "T" }),
    );
    fill(path, h("ol", {}, ...course.stops.map((_, place) => stopItem(course, place))));
    painted().then(() => path.querySelector("[data-first]")?.scrollIntoView({ block: "center" }));
  }
  /** @param {Rust.CourseView} course */
  const nameOf = ({ game, stops }) => {
    const count = stops.reduce((sum, { stars }) => sum + stars, 0);
    return dotted(t(`game-${game}`), count > 0 && t("star-count", { count }));
  };
  const first = courses.find(({ game }) => game === (details.game ?? next?.game)) ?? courses[0];
  const top = h("div", "greeting", choice(t("tab-learn"), courses, nameOf, first, show), check);
  show(first);
  return tabbedScreen("learn", h("h1", "spoken", t("tab-learn")), top, path);
}

/**
 * @param {Rust.CourseView} course
 * @param {number} place
 */
function stopItem({ game, stops, next }, place) {
  const stop = stops[place];
  const { about, chapter, start, is_done, is_passed } = stop;
  const [row, along] = [Math.floor(place / STOPS_A_ROW), place % STOPS_A_ROW];
  const isBack = row % 2 === 1;
  const attributes = {
    "--row": row + 1,
    "--column": isBack ? STOPS_A_ROW - along : along + 1,
    "data-way": isBack ? "back" : "on",
    "data-road": place === stops.length - 1 ? "none" : along === STOPS_A_ROW - 1 ? "turn" : "straight",
    "data-state": place === next ? "next" : is_done || is_passed ? "behind" : "ahead",
  };
  const standing =
    about.type === "levels" && about.done > 0 && place !== next
      ? h("span", "quiet small", t("levels-done", { done: about.done, all: about.last - about.first + 1 }))
      : is_done
        ? earnedStars(stop.stars)
        : place === next
          ? h("span", "badge", t("start"))
          : h("span", "quiet small", is_passed ? t("stop-passed") : !start && t("stop-closed"));
  return h(
    "li",
    attributes,
    h(
      "span",
      "chapter",
      chapter !== stops[place - 1]?.chapter && h("b", {}, t(`chapter-${game}-${chapter}`)),
    ),
    h(
      "button",
      {
        class: "stop",
        disabled: !start,
        title: about.type === "lesson" ? t(`lesson-${about.id}`) : null,
        "data-stop": about.type === "lesson" ? about.id : about.first,
        "data-first": place === next,
        onclick: () => start && begin(start, about.type === "levels" ? { from: currentRoute() } : {}),
      },
      stopPicture(gameById(game), stop),
      h("strong", {}, stopName(stop)),
      standing,
    ),
  );
}

/** @type {(game: Game, stop: Rust.StopView) => HTMLElement} */
export const stopPicture = (game, { about }) =>
  h(
    "span",
    { class: `art ${about.type}-art`, "aria-hidden": "true" },
    about.type === "lesson" ? game.picture(about.picture) : icon("flag"),
  );
