// Plays through the app, and stops at every screen.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { hand } from "./make24.js";
import { spoil } from "./damage.js";
import { multiply, playOneOfEach, playTwenty48, slideRounds, studyAll } from "./past.js";
import * as analysis from "./tour/analysis.js";
import * as classes from "./tour/class.js";
import * as inarow from "./tour/inarow.js";
import * as learn from "./tour/learn.js";
import * as make24 from "./tour/make24.js";
import { visitTimeTrial } from "./tour/time-trial.js";
import { visitTournament } from "./tour/tournament.js";
import * as twenty48 from "./tour/twenty48.js";
import { ARROWS, board } from "./twenty48.js";
import { AppWindow } from "./window.js";

const PARTS = {
  visitEmptyPages,
  ...learn,
  ...make24,
  ...twenty48,
  ...inarow,
  ...analysis,
  ...classes,
  visitDaily,
  visitTimeTrial,
  visitTournament,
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

async function visitEmptyPages({ press, shoot }) {
  await press("tab-progress");
  await shoot("progress-empty", ".empty");
  await press("tab-history");
  await shoot("history-empty", ".empty");
  await press("history-analyses");
  await shoot("analyses-empty", ".empty");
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
