// One screen for the lessons of every game, and for the check that skips them.

/** @import { LessonBoard, LessonMode, Match, PlayDetails } from "./types.js" */

import { gameOf } from "../lib/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { RESULT_MS, offer } from "../lib/haste.js";
import { navigate } from "../lib/navigation.js";
import { play } from "../lib/sound.js";
import { hasWords, t } from "../lib/words.js";
import { actions, button, goOn, relabel } from "../widgets/button.js";
import { icon } from "../widgets/icons.js";
import { earnedStars } from "../widgets/stars.js";
import { begin, courseOf, stopName } from "./course.js";
import { projector } from "./film.js";
import { IN_VIEW, coachCard, curtain, gameFrame } from "./frame.js";
import { celebrate } from "./result.js";

const PRAISES = 4;

/**
 * @template Board, Move
 * @param {Match<any> & { game: Rust.LessonView<Board, Move>, view: Rust.MatchView<LessonMode> }} match
 * @param {PlayDetails} details
 * @param {LessonBoard<Board, Move>} board
 */
export function lessonScreen(match, { from }, board) {
  const game = gameOf(match.view.mode);
  const { is_check, lesson } = match.game;
  const leave = () => navigate(from?.name ?? "learn", from?.details ?? { game });
  const cover = curtain(board.node);
  const pages = h("div", { class: "page-dots", role: "img" });
  const hint = button(t("hint"), () => match.act({ type: "hint" }), { key: board.hintKey ?? "H" });
  const again = button(t("watch-again"), () => showFilm(), { key: "R" });
  /** A demonstration waits until its words have been read. */
  let isWaiting = false;
  const next = goOn("", () => (isWaiting ? showFilm() : match.act({ type: "go_on" })));
  const tools = h("div", "controls whole", board.controls, !is_check && hint);
  const heading = h("span");
  const coach = coachCard([tools, again, next], [heading, pages]);
  coach.node.classList.add("lesson-coach");

  const film = projector(
    /** @param {Rust.LessonFrame<Board>} frame */
    (frame, isLast) => {
      const { page, phase, pointed } = match.game;
      board.draw(frame, { page, pointed: isLast ? pointed : null, isOpen: isLast && phase === "asking" });
    },
    match.signal,
  );

  function showFilm(waits = false) {
    const { frames, phase } = match.game;
    isWaiting = waits;
    film(waits ? frames.slice(0, 1) : frames);
    again.hidden = waits || phase === "asking" || frames.length < 2;
    relabel(next, t(waits ? "show-me" : phase === "wrong" && !is_check ? "try-again" : "lesson-next"));
  }

  function words() {
    const { page, kind, phase, why, frames, moves } = match.game;
    const id = `lesson-${is_check ? `${lesson}-${game}` : lesson}-${page}`;
    const facts = board.facts?.(frames[frames.length - 1].board);
    /** @type {(look: string, sign: Node | null, text: string) => Node} */
    const line = (look, sign, text) =>
      h(
        "p",
        { class: `lesson-words ${look}`, ...IN_VIEW },
        sign,
        h("span", {}, text.replace(/(\d) ([+−×÷]) /g, "$1\u00a0$2\u00a0")),
      );
    if (phase === "wrong") return [line("wrong", icon("bulb"), t(`wrong-${why}`, facts))];
    if (phase === "done" && kind !== "show")
      return [
        line("right", icon("tick"), t(hasWords(`${id}-done`) ? `${id}-done` : `praise-${page % PRAISES}`)),
      ];
    return [line("", null, t(id, facts)), moves > 0 && h("p", "quiet", t("lesson-go-on"))];
  }

  match.watch((before) => {
    const { page, pages: count, kind, phase, frames } = match.game;
    if (match.view.over) {
      for (const control of [tools, again, next]) control.hidden = true;
      heading.textContent = t(is_check ? "coach" : "remember");
      coach.say(h("p", "lesson-words", t(is_check ? "check-any-time" : `lesson-${lesson}`)));
      return void ending(match, leave, from).then((notice) => cover.show("over", () => notice));
    }
    showFilm(kind === "show" && frames.length > 1);
    heading.textContent = t(is_check ? "check-question" : `page-${kind}`);
    pages.ariaLabel = t("page-count", { page, pages: count });
    fill(pages, ...Array.from({ length: count }, (_, index) => h("i", { "data-done": index < page })));
    coach.say(...words());
    [tools.hidden, next.hidden] = [phase !== "asking", phase === "asking"];
    [hint.hidden, hint.disabled] = [kind !== "alone", match.game.pointed !== null];
    if (before?.phase === "asking" && phase !== "asking") play(phase === "wrong" ? "wrong" : "right");
    if (before && phase !== "asking") offer(coach.node, phase === "wrong" ? RESULT_MS : undefined);
  });

  const title = is_check ? t("check-title") : t(`idea-${lesson}`);
  return gameFrame(
    { game, title, subtitle: t(`game-${game}`), back: leave },
    [h("div", `board-area ${board.look}`, board.node, cover.node)],
    [coach.node],
  );
}

/**
 * @param {{ game: Rust.LessonView<unknown, unknown>, view: Rust.MatchView<LessonMode>, restart: () => unknown }} match
 * @param {() => unknown} leave
 * @param {PlayDetails["from"]} from
 */
async function ending(match, leave, from) {
  const [{ level, is_check, lesson }, game] = [match.game, gameOf(match.view.mode)];
  const { stops, next } = await courseOf(game);
  const place = stops.findIndex(({ about }) => about.type === "lesson" && about.id === lesson);
  const following = [is_check ? undefined : stops[place + 1], stops[next ?? -1]];
  const stop = following.find((stop) => stop?.start && !stop.is_done);
  const start = !from && stop?.start;
  const onward = start
    ? [button(t("to-path"), leave), goOn(t("next-stop", { stop: stopName(stop) }), () => begin(start))]
    : [goOn(t(from ? "back" : "to-path"), leave)];
  if (level > 0) celebrate();
  if (is_check) {
    const chapters = stops[stops.length - 1].chapter;
    const result = level === 0 ? "none" : level === chapters ? "all" : "some";
    return [
      h("h2", {}, t(`check-passed-${result}`, { count: level })),
      level > 0 && h("p", "quiet", t(`check-opens-${game}`)),
      actions(...onward),
    ];
  }
  return [
    h("h2", {}, t("lesson-done")),
    h("p", "big-stars", earnedStars(level)),
    actions(level < 3 && button(t("lesson-again"), () => match.restart()), ...onward),
  ];
}
