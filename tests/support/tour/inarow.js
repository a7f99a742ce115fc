// The screens of the in-a-row games.

import { Key } from "selenium-webdriver";
import { review } from "../analysis.js";
import { place } from "../inarow.js";

export async function visitRow({ window, press, shoot }) {
  await window.show("play", { mode: "row" });
  await press("option-opponent-null");
  await window.find(".choice label:nth-child(4) :checked + span");
  for (const number of "5213") await window.keys(number, Key.ENTER);
  await window.keys("3", Key.ENTER);
  await shoot("inarow-warning", ".inarow-warning:not(:empty)");
  await press("hint");
  await press("next-hint");
  await press("next-hint");
  await shoot("row-hint", ".note.best");
  await window.type("cell", "9", Key.ENTER);
  await shoot("row", ".beaten");
  await press("review");
  await shoot("row-review", ".note.best");
  await window.show("home");
}

export async function visitFive({ window, press, shoot }) {
  await press("modes", "[data-game=inarow]");
  await press("mode-boardrow");
  await shoot("board-options", ".choice");
  await press("start");
  await window.click(".stage .cell");
  await window.find(".cell[data-mark=circle]");
  await press("threats");
  await press("help-accept");
  await shoot("board-values", ".note.value");
  await press("back");

  await press("modes", "[data-game=inarow]");
  await press("mode-puzzlerow");
  await shoot("puzzles", ".path");
  await window.click(".path h3:nth-of-type(3) + .step");
  await press("hint");
  await shoot("puzzle-idea", ".hint-stage");
  await press("next-hint");
  await window.find(".note.lit");
  await press("next-hint");
  await shoot("puzzle", ".note.best");
  await press("puzzle-show-win");
  await press("next-move");
  await press("next-move");
  await shoot("puzzle-playout", ".note.order ~ .note.order ~ .note.order");
  await press("back");
  await press("mode-fiverow");
  await shoot("five-options", ".choice");
  await review(window, "h8 i9 h9 h10 g8 i8 i7 j6 f10 e11 g9 i11 i10 g7 f8 e8 f9 e9 f7 f11 f6");
  await window.find(".note.best");
  for (let moment = 0; moment < 4; moment++) await window.keys("n");
  await shoot("five-review", ".note.best");
  await window.click(".playout .button");
  await shoot("five-review-playout", ".note.order");
  await press("play-from-here");
  for (const label of ["hint", "next-hint"]) await press(label);
  await shoot("five-hint", ".note.best");
  await visitPuzzleSeries({ window, press, shoot });
  await window.show("home");
}

async function visitPuzzleSeries({ window, press, shoot }) {
  await window.show("play", { mode: "ratedrow", settings: {} });
  await shoot("rated-row", ".level-goal");
  await press("hint");
  await shoot("rated-row-helped", ".aside");
  await press("next-hint");
  await window.find(".note.lit");
  await press("next-hint");
  await shoot("rated-row-hint", ".note.best");
  await window.show("play", { mode: "idearow", settings: { idea: "which_end" } });
  await window.click(".cell[data-mark=none]");
  await shoot("defence-refuted", ".note.lit");
  const from = { size: { width: 15, height: 15, line: 5, exact: false }, moves: "h8 h9 i8 i9 k8" };
  await window.show("play", { mode: "drillrow", settings: { from, played: 0, wins: false } });
  await press("show-answer");
  await shoot("five-drill-answer", ".chip.idea");
}

export async function visitRenjuCoach({ window, press, shoot }) {
  await window.show("play", { mode: "fiverow", settings: { renju: true, strength: null } });
  await place(window, "F8 J6 G8 K5 H9 L4 H10 C3 M3");
  for (const label of ["hint", "next-hint"]) await press(label);
  await shoot("renju-hint", ".note.best");
  await window.click(".playout .button");
  await shoot("renju-playout", ".note.order");
  await press("next-move");
  await shoot("renju-playout-barred", ".note.order ~ .note.order");
  await window.show("home");
}
