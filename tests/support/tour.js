// Plays through the app, and stops at every screen.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { hand, passByTyping, solutions } from "./make24.js";
import { spoil } from "./damage.js";
import { multiply, playOneOfEach, playRace, playTwenty48, slideRounds, studyAll } from "./past.js";
import { ARROWS, board, playToTheEnd, stage } from "./twenty48.js";
import { AppWindow } from "./window.js";

const PARTS = {
  visitEmptyPages,
  visitCardModes,
  visitCards,
  visitTiles,
  visitRow,
  visitFive,
  visitDaily,
  visitImport,
  visitPast,
  visitSettings,
  visitProfiles,
  visitRecovery,
};

/** `look` gets the window and the name of each screen. `parts` picks some of `PARTS`. */
export async function tour({ language, theme, size, parts = [] }, look) {
  const window = new AppWindow({ size, locale: language, env: { GTK_THEME: `Adwaita:${theme}` } });
  const word = (id) => window.run("return import('./lib/words.js').then(({ t }) => t(arguments[0]))", id);
  const guide = {
    window,
    word,
    press: async (id, within) => window.press(await word(id), within),
    async shoot(name, selector) {
      await window.find(selector);
      await look(window, name);
    },
  };
  try {
    await window.launch();
    await guide.shoot("register", ".login");
    await window.register(language === "zh" ? "小美" : "Mei");
    for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) await PARTS[part](guide);
  } finally {
    await window.close();
  }
}

async function visitCards({ window, press, shoot }) {
  await press("modes", "[data-game=make24]");
  await press("mode-quick24");
  await shoot("modes", ".mode-detail");
  await press("start");
  await shoot("quick24-ready", ".lesson");
  await press("deal-and-start");
  for (let level = 1; level <= 13; level++) {
    await hand(window);
    if (level === 6) {
      for (const target of [".spread > :first-child", ".operator", ".spread > :nth-child(2)"])
        await window.click(target);
      await window.click(".operator:nth-child(3)");
      await shoot("quick24", ".merged");
      await press("undo");
      await window.find(".spread > button:first-child");
    }
    await passByTyping(window);
    if (level === 1) await shoot("quick24-passed", ".felt-panel");
    if (level < 13) await window.keys(Key.ENTER);
  }
  await shoot("quick24-over", ".notice");
  await press("review", ".notice");
  await press("all-hands");
  await shoot("quick24-review", ".review");
  await press("close");
  await window.show("home");
}

async function visitCardModes({ window, press, shoot }) {
  const open = async (mode) => {
    await press("modes", "[data-game=make24]");
    await press(`mode-${mode}`);
  };
  const leave = async () => {
    await press("back");
    await window.find(".modes, .home");
    if ((await window.all(".modes")).length > 0) await press("back");
  };
  await open("level24");
  await window.click(".step");
  for (let hands = 0; hands < 3; hands++) {
    await passByTyping(window, "--whole");
    await window.keys(Key.ENTER);
  }
  for (const label of ["hint", "show-answer"]) await press(label);
  await shoot("level-hint", ".lit");
  await press("back");
  await shoot("levels", ".path");
  await press("back");

  await open("rated24");
  await press("start");
  for (let hands = 0; hands < 6; hands++) {
    await window.click(".felt-panel .primary");
    await (hands % 3 === 1 ? press("reveal") : passByTyping(window));
  }
  await shoot("rated", ".solutions");
  await leave();

  await open("race24");
  await window.click("form > .options .choice label:last-child");
  await shoot("race-options", "[name=guest3]");
  await press("start");
  await press("deal");
  await shoot("race-open", "[aria-keyshortcuts=P]");
  await window.keys("m");
  await shoot("race-answering", ".race-banner");
  await window.show("history");
  await playRace(window);
  await window.show("history");
  await window.click(".past-game");
  await shoot("race-review", ".hand-chip .avatar");
  await window.show("home");

  await open("find24");
  await press("start");
  const [first] = await solutions(window);
  await window.type("answer", first, Key.ENTER);
  await window.find(".solutions");
  await window.type("answer", first, Key.ENTER);
  await shoot("find-all", ".felt-message:not(:empty)");
  await leave();

  await open("practice24");
  await shoot("practice-options", "[name=target]");
  await press("mode-solver24");
  await window.type("cards", "2 3 5 7 11");
  await shoot("solver-entry", ".rank-pad");
  await window.keys(Key.ENTER);
  await press("show-all");
  await shoot("solver", ".solutions");
  await press("back");
  await press("mode-worksheet24");
  await shoot("worksheet", ".paper");
  await leave();
}

async function visitTiles({ window, press, shoot }) {
  await window.play("twenty48");
  await playToTheEnd(window);
  await shoot("2048-over", ".notice");
  await press("review", ".notice");
  await window.click(".moment:last-child");
  await shoot("2048-review", ".bars");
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
  await press("back");
}

async function visitRow({ window, press, shoot }) {
  await window.play("inarow");
  await press("option-opponent-null");
  await window.find(".choice label:nth-child(4) :checked + span");
  for (const number of "5213") await window.keys(number, Key.ENTER);
  await window.keys("3", Key.ENTER);
  await shoot("inarow-warning", ".inarow-warning:not(:empty)");
  await window.keys("9", Key.ENTER);
  await shoot("row", ".beaten");
  await press("back");
}

async function visitFive({ window, press, shoot }) {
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
  await shoot("puzzle", ".note.best");
  await press("back");
  await press("mode-pasterow");
  await window.type("moves", "h8 i9 h9 h10 g8 i8 i7 j6 f10 e11 g9 i11 i10 g7 f8 e8 f9 e9 f7 f11 f6");
  await shoot("inarow-paste", "[name=moves]");
  await window.keys(Key.ENTER);
  await window.find(".note.ghost");
  for (let moment = 0; moment < 4; moment++) await window.keys("n");
  await shoot("five-review", ".note.ghost");
  await press("try-from-here");
  for (const label of ["hint", "next-hint"]) await press(label);
  await shoot("five-hint", ".note.best");
  await window.show("home");
}

async function visitEmptyPages({ press, shoot }) {
  await press("tab-progress");
  await shoot("progress-empty", ".unplayed");
  await press("tab-history");
  await shoot("history-empty", ".empty");
  await press("tab-home", ".bar");
}

async function visitDaily({ window, press, shoot }) {
  await press("tab-daily");
  await shoot("daily", ".daily-card");
  await press("play", "[data-game=twenty48]");
  await board(window);
  await window.keys(...Object.values(ARROWS), ...Object.values(ARROWS));
  await shoot("daily-2048", ".stage");
  await press("finish");
  await press("finish");
  await shoot("daily-2048-over", ".notice");
  await press("daily-results");
  await press("play", "[data-game=inarow]");
  await shoot("daily-row", ".stage");
  await press("back");
  await press("make-code");
  await press("code-rules-make24");
  await shoot("code", ".recovery-code");
  await press("play");
  await shoot("code-24", ".lesson");
  await press("deal-and-start");
  await hand(window);
  await window.click(".bar > .tab");
  await shoot("shortcuts", ".shortcuts");
  await press("close");
  await shoot("paused", ".notice");
  await press("back");
  await window.find(".invitation");
  await press("back");
  const code = await window.call("newCode", "twenty48-3");
  for (let tries = 0; tries < 2; tries++) await playTwenty48(window, "code2048", { code });
  await window.type("code", code, Key.ENTER);
  await shoot("code-results", ".ranks");
  await press("back");
  await press("copy-result");
  await shoot("daily-share", "textarea");
  await press("close");
  await shoot("daily-played", ".day-table .leader");
  await press("tab-home", ".bar");
  await shoot("home", ".home");
}

/** It comes before the past is multiplied, because an import replays every game in the file. */
async function visitImport({ window, word, press, shoot }) {
  await window.show("settings");
  // A staged game has no log that an export could replay.
  await window.call("startMatch", "2048", {});
  await slideRounds(window, 3);
  const file = join(window.home, "profile.json");
  await press("export-profile");
  await window.chooseFile(await word("export-profile"), file);
  await press("close");
  // Under another seed, each game in progress is one that this computer does not have.
  const profile = JSON.parse(readFileSync(file, "utf8"));
  for (const game of profile.games) if (game.in_progress && game.kind === "2048") game.seed = "7";
  writeFileSync(file, JSON.stringify(profile));
  await press("import-profile");
  await window.chooseFile(await word("import-profile"), file);
  await shoot("import", "dialog form");
  await window.click("dialog [type=submit]");
  await shoot("import-contest", ".conflicts");
  await press("cancel");
}

async function visitPast({ window, press, shoot }) {
  await press("tab-settings");
  await playOneOfEach(window);
  await studyAll(window);
  await press("tab-progress");
  await shoot("progress-few", "canvas");
  await press("tab-history");
  await shoot("history", ".past-game");
  await window.click(".past-game:has(.badge)");
  await shoot("unfinished", "p");
  await press("cancel");
  await window.click(".past-game[data-game=make24] + [data-game=make24]");
  await shoot("24-review", ".solutions");
  const size = { width: 3, height: 3, line: 3, exact: false };
  const drills = {
    drill2048: { board: "16 128 64 32/8 16 32 64/16 32 64 128/0 8 16 32", played: "left" },
    drillrow: { from: { size, moves: "a3 b2 b3 a2" }, played: 8, wins: true },
  };
  for (const [mode, settings] of Object.entries(drills)) {
    await window.show("play", { mode, settings });
    await shoot(mode, ".level-goal");
    await press("show-answer");
    await shoot(`${mode}-answer`, mode === "drillrow" ? ".note.best" : ".bars");
  }
  await window.show("settings");
  for (const round of [1, 2]) await playOneOfEach(window, round);
  await studyAll(window);
  multiply(window, 10_000);
  await press("tab-progress");
  await shoot("progress-full", "canvas");
  await press("tab-home", ".bar");
}

async function visitSettings({ window, press, shoot }) {
  await press("tab-scores");
  await shoot("scores", ".ranks");
  await press("tab-settings");
  await shoot("settings", ".settings");
  await press("show-log");
  await shoot("log", ".path-name");
  await press("close");
  await window.show("failure", { error: { code: "disk_full" } });
  await shoot("failure", ".failure");
  await window.run(
    `import("./widgets/dialog.js").then((dialogs) => dialogs.reportFailure({ code: "storage_locked" }))`,
  );
  await shoot("not-saved", "dialog [role=alert]");
  await press("close");
}

async function visitProfiles({ window, press, shoot }) {
  const glance = async (label) => {
    await press(label);
    await shoot(label, "dialog .actions");
    await press("cancel");
  };
  await window.show("settings");
  await glance("rename");
  await press("add-password");
  await window.type("password", "tiger");
  await shoot("add-password", "[name=again]");
  await window.type("again", "tiger", Key.ENTER);
  await shoot("recovery-code", ".recovery-code");
  await press("recovery-noted");
  await glance("remove-password");
  await glance("delete-profile");
  await window.click(".account");
  await shoot("account", "dialog .button");
  await press("log-out");
  await shoot("login", ".profiles");
  await glance("forgot-password");
  for (let pupil = 1; pupil <= 30; pupil++)
    await window.call("register", pupil % 2 ? `Pupil Number ${pupil}` : `学生${pupil}`, "");
  await window.call("logOut");
  await window.show("login");
  await shoot("login-class", ".profiles");
}

async function visitRecovery({ window, press, shoot }) {
  await window.call("playAsGuest");
  await playTwenty48(window);
  await window.call("startMatch", "2048", {});
  await slideRounds(window, 2);
  await window.call("logOut");
  await window.show("login", { registering: true });
  await shoot("register-after-guest", "form .choice");
  await spoil(window, "entries");
  await window.launch();
  await shoot("salvaged", ".recovery");
  await press("salvage-details");
  await shoot("salvage-details", ".losses");
  await window.kill();
  rmSync(window.database);
  await window.launch();
  await shoot("backup-offer", ".recovery");
}
