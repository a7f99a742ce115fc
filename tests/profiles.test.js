import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { playTwenty48 } from "./support/past.js";
import { playRounds } from "./support/twenty48.js";
import { APP, AppWindow, eventually } from "./support/window.js";

async function logOut(window) {
  await window.click(".account");
  await window.press("Log out");
  await window.sees("Who is playing?");
}

async function choosePassword(window, password) {
  await window.type("password", password);
  await window.type("again", password, Key.ENTER);
  await window.find(".recovery-code");
  const [code] = await window.all(".recovery-code");
  await window.press("I have written it down");
  return code;
}

test("register, fail a login, log in, and reset a forgotten password", async (t) => {
  const window = await AppWindow.open(t);
  assert.ok(existsSync(window.database));
  await window.type("name", "小明");
  const code = await choosePassword(window, "panda");
  await window.sees("Welcome, 小明!");
  await logOut(window);

  await window.type("name", "Nobody", Key.ENTER);
  await window.sees("Nobody here has that name");
  await window.press("小明");
  await window.keys("wrong", Key.ENTER);
  await window.sees("That is not the right password");
  await window.keys("panda", Key.ENTER);
  await window.sees("Welcome, 小明!");
  await logOut(window);

  await window.press("小明");
  await window.press("Forgot your password?");
  await window.sees(`${APP} --reset-password`);
  await window.type("code", code, Key.ENTER);
  await window.sees("Now choose a new password");
  assert.equal(window.sql("SELECT count(password_hash) FROM profiles"), "1");
  assert.notEqual(await choosePassword(window, "tiger"), code);
  await window.sees("Welcome, 小明!");
  await logOut(window);

  execFileSync(APP, ["--reset-password", "小明"], { env: window.env });
  await window.type("name", "小明", Key.ENTER);
  await window.sees("Welcome, 小明!");
});

test("rename, add a password, delete and restore a profile", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.press("Settings");
  await window.press("Change name");
  await window.type("name", "Lan", Key.ENTER);
  await window.sees("Saved");
  await window.press("Add a password");
  await choosePassword(window, "panda");
  await window.press("Delete profile");
  await window.sees("Delete Lan?");
  await window.type("password", "panda", Key.ENTER);
  await window.sees("Deleted, 30 days left");
  await window.press("Lan");
  await window.keys("panda", Key.ENTER);
  await window.press("Bring it back");
  await window.sees("Welcome, Lan!");

  await window.press("Settings");
  await window.press("Change password");
  await window.keys("panda", Key.ENTER);
  await window.sees("Now choose a new password");
  await window.press("Cancel");
  await window.press("Remove password");
  await window.keys("panda", Key.ENTER);
  await window.sees("Add a password");
});

test("a guest keeps a score under a name that looks like markup, which stays text", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  const window = await AppWindow.open(t);
  await window.press("Play as a guest");
  await window.play("twenty48");
  await window.find(".stage");
  await playRounds(window, 6);
  await window.press("New game");
  await window.press("Start a new one");
  await eventually(
    "a new game",
    async () => (await window.all(".stat")).length && (await window.stat("Moves")) === 0,
  );
  await window.press("Back");
  await window.press("Make a profile to keep your scores");
  await window.type("name", name, Key.ENTER);
  const staysText = async (selector) => {
    await window.sees(name, selector);
    assert.deepEqual(await window.all("img", "src"), []);
  };
  await staysText("h1");
  await window.press("High scores");
  await window.press("2048");
  await staysText("td");
  await logOut(window);
  await staysText(".profile");
});

test("a guest who registers after a restart keeps the score, and is welcomed back only next time", async (t) => {
  const window = await AppWindow.open(t);
  await window.press("Play as a guest");
  await window.find(".game-card");
  const score = await playTwenty48(window);
  await window.kill();
  await window.launch();
  await window.sees("A guest has played one game here");
  await window.register("Mei");
  await window.sees(`Mei ${score.toLocaleString("en")}`, ".leaders");
  await window.press("History");
  await window.press("Play");
  await window.sees("Welcome, Mei!");
  await logOut(window);
  await window.press("Mei");
  await window.sees("Welcome back, Mei");
});

test("language and theme follow the system at first, and then each profile", async (t) => {
  const window = await AppWindow.withProfile(t, {
    locale: "zh_TW.UTF-8",
    env: { GTK_THEME: "Adwaita:dark" },
  });
  const theme = async () => (await window.all("html", "data-theme"))[0];
  await window.sees("欢迎你，Mei！");
  assert.equal(await theme(), "dark");
  await window.press("设置");
  await window.press("浅色");
  await window.press("English");
  await logOut(window);
  await window.press("简体中文");
  await window.sees("谁来玩？");
  await window.kill();
  await window.launch();
  await window.sees("谁来玩？");
  await window.press("Mei");
  await window.sees("Welcome, Mei!");
  assert.equal(await theme(), "light");
});

test("a second launch hands over to the first window", async (t) => {
  const window = await AppWindow.withProfile(t);
  assert.equal(spawnSync(APP, { env: window.env, timeout: 30_000 }).status, 0);
  await window.press("High scores");
  await window.sees("No scores yet");
});

test("an error in the page reaches the log, where every window test looks for one", async (t) => {
  const window = new AppWindow();
  t.after(() => window.kill());
  await window.launch();
  await window.run("import('./lib/navigation.js').then(({ navigate }) => navigate('nowhere'))");
  await window.sees("Suan made a mistake");
  await eventually("the log", () => window.log());
  await assert.rejects(window.close(), /the app logged errors/);
});
