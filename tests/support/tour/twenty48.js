// The screens of 2048.

import { ARROWS, board, playToTheEnd, reviewOneMove, stage } from "../twenty48.js";

export async function visitTiles({ window, press, shoot }) {
  await window.play("twenty48");
  await playToTheEnd(window);
  await shoot("2048-over", ".notice");
  await press("review", ".notice");
  await window.find(".chart:has(progress[hidden]) .moment");
  await window.click(".moment:last-child");
  await shoot("2048-review", ".habits");
  await press("first-move");
  await shoot("2048-review-fine", ".bars");
  await press("back");
  await press("tab-home", ".bar");
  await press("modes", "[data-game=twenty48]");
  await press("mode-editor2048");
  await press("editor-text");
  await shoot("2048-editor-text", "textarea");
  await press("cancel");
  await window.type("cell0", "16 128 64 32/8 16 32 64/16 32 64 128/0 8 16 32");
  await shoot("2048-editor", ".palette");
  await press("ask-the-coach");
  await window.find(".arrow");
  await press("safety-net");
  await window.keys(ARROWS.left);
  await shoot("2048-net", ".arrow.worse");
  await press("back");
  await window.find(".palette");
  await press("back");
  await press("mode-level2048");
  await window.click(".step");
  await press("hint");
  await shoot("2048-level", ".arrow");
  await press("back");
  await press("mode-2048");
  await press("start");
  await board(window);
  await press("back");
  await window.find(".game-card");
  stage(window, "1024 512 128 32/0 8 16 64/0 4 0 2/0 0 0 2", 14_208);
  await window.play("twenty48");
  await board(window);
  await window.keys(ARROWS.up);
  await press("hint");
  await press("help-accept");
  await shoot("2048", ".bars");
  const cells = "2 8 64 4 2 32 128 256 8 16 64 512 2 2 16 32".split(" ");
  await window.show("play", { mode: "study2048", settings: { cells }, opening: "hint" });
  await shoot("2048-hint-against", ".arrow.worse");
  await reviewOneMove(window, "2 8 64 4/2 32 128 256/4 16 64 512/0 2 16 32", "down");
  await shoot("2048-review-fault", ".way-chance");
  await press("show-both-ways");
  await shoot("2048-review-lines", ".way:last-child [role=status]");
  await press("back");
}
