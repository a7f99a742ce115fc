// A teacher's screens, and a pupil's as they are at her computer.

import { Key } from "selenium-webdriver";
import { beginRun, openRoom, takeTurns } from "../class.js";

const NAMES = {
  en: "Ann,Bo,Carlos,Dina,Eli,Fatima,Grace,Hugo,Ines,Jun,Kofi,Lena,Mateo,Nora",
  zh: "小雨,子轩,欣怡,浩然,一诺,宇航,梓涵,俊杰,诗琪,天佑,可馨,博文,思远,雅静",
};
/** Each finds some hands hard. One stops halfway, and one is absent. */
const isRight = (pupil, item) =>
  pupil === 9 || (pupil === 4 && item > 3)
    ? null
    : (pupil * 5 + item * 3) % 7 > 0 && (item !== 5 || pupil % 3 === 0);

export async function visitClass({ window, press, shoot, word }) {
  const isChinese = (await word("pupil")) === "学生";
  const [names, titles] = [
    NAMES[isChinese ? "zh" : "en"].split(","),
    [isChinese ? "三年级二班" : "Class 3B", await word("idea-factor_pair")],
  ];
  await window.show("classes");
  await shoot("classes-empty", ".class-list");
  await press("new-class");
  await window.paste("names", [titles[0], ...names.map((name, place) => `${place + 1}\t${name}`)].join("\n"));
  await shoot("roster", ".left-out");
  await press("cancel");
  await press("new-set");
  await shoot("set-24", ".set-items figure");
  await press("print-worksheet");
  await shoot("set-paper", ".paper");
  await press("back");
  await press("game-inarow");
  await shoot("set-row", ".set-items .cell");

  const recipe = { hands: 8, ideas: ["factor_pair", "make_one", "divide_down"] };
  const run = await beginRun(window, names, { recipe, titles });
  await openRoom(window, run);
  await shoot("projector", ".qr");
  await press("cannot-join");
  await shoot("cannot-join", ".checks");
  await press("close");
  await takeTurns(window, run, isRight);
  await window.show("report", { run });
  await shoot("report", ".go-over-card");
  await window.click(".mark-cell[data-outcome=missed]");
  await shoot("pupil-work", ".tries");
  await press("close");
  await press("report-by-idea");
  await shoot("report-ideas", "[data-share]");
  await press("go-over-show");
  await press("go-over-next");
  await shoot("go-over", ".playing-card.lit");
  await window.call("closeRoom");

  await window.show("turns", { run });
  await shoot("turns", ".name-list .taken");
  await window.press(names[9]);
  await shoot("seat-waiting", ".seat-notice");
  await press("start");
  await shoot("seat-24", ".desk .playing-card");
  await press("seat-skip");
  await shoot("seat-solution", ".equation");
  await window.keys(Key.ESCAPE);
  await window.find(".name-list");

  const { classes, sets } = await window.call("classes");
  const live = await window.call("beginRun", classes[0].id, sets[0].id, true);
  await openRoom(window, live);
  await press("start");
  await window.find(".projector .playing-card");
  const { pupils, items } = await window.call("runView", live);
  for (const { id } of pupils) {
    await window.call("takeSeat", { type: "listed", pupil: id });
    await window.call("seatAct", 0, { type: "answer", text: items[0].sheet.solutions[0].formula });
  }
  await shoot("projector-live", ".projector-leaders li:nth-child(5)");
  await press("round-show");
  await shoot("projector-solutions", ".projector-solutions");
  await press("room-pupils");
  await shoot("room-pupils", ".seat-rows .button");
  await press("close");
  await window.call("closeRoom");
  await window.show("class", { id: classes[0].id });
  await shoot("class", ".run-heading");
  await press("play-a-set");
  await shoot("play-a-set", ".ways-to-play");
  await press("cancel");
  await window.press(names[0]);
  await shoot("pupil-ideas", ".idea-bars");
  await press("close");
  await press("back");
  await shoot("classes", ".list-row");
  await press("tab-home", ".bar");
}
