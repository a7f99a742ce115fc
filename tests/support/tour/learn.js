// The courses and their lessons.

import { advance, finishLesson, makeMove, toPage } from "../lessons.js";

export async function visitLessons({ window, press, shoot }) {
  await window.show("home");
  await shoot("home-new", ".next-card");
  await press("answer-new");
  await shoot("home-first-game", ".next-card [data-game]");
  await press("game-make24", ".next-card");
  await press("show-me");
  await shoot("lesson-24-show", ".merged");
  await toPage(window, 2);
  await shoot("lesson-24-guided", ".operator.lit");
  await makeMove(window, { merge: { left: 0, operator: "-", right: 1 } });
  await shoot("lesson-24-wrong", ".lesson-words.wrong");
  await finishLesson(window);
  await shoot("lesson-done", ".notice");
  await press("to-path");
  await shoot("learn-24", ".course");

  await window.click(".greeting label:nth-child(2)");
  await shoot("learn-2048", ".course .tile-board");
  await window.click(".stop");
  await toPage(window, 2);
  await shoot("lesson-2048", ".arrow");
  await press("back");

  await window.click(".greeting label:nth-child(3)");
  await shoot("learn-row", ".course .inarow-board");
  await window.click("[data-stop=fork]");
  await toPage(window, 2);
  await shoot("lesson-row", ".note.best");
  await press("back");
  await window.click("[data-stop=which_end]");
  await toPage(window, 2);
  await shoot("lesson-five", ".note.best");
  await press("back");
  await window.click("[data-stop=forbidden]");
  await shoot("lesson-forbidden", ".note.lit");
  await toPage(window, 4);
  await makeMove(window, 59);
  await shoot("lesson-forbidden-wrong", ".lesson-words.wrong");
  await finishLesson(window);
  await press("to-path");
  await window.find("[data-state=next]");
  await window.run(
    "return new Promise(requestAnimationFrame).then(() => document.querySelector('.course li:last-child').scrollIntoView())",
  );
  await shoot("learn-renju", ".course .inarow-board");
  await window.click("[data-stop=force_forbidden]");
  await toPage(window, 2);
  await shoot("lesson-force-forbidden", ".note.best");
  await press("back");
  await press("take-check");
  await shoot("check", ".lesson-coach");
  for (const cell of [0, 7]) {
    await makeMove(window, cell);
    await window.find(".lesson-words.wrong");
    await advance(window);
  }
  await shoot("check-done", ".notice");
  await window.show("home");
  await shoot("home-next", ".next-card .art");
}
