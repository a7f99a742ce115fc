// Drives the real app through WebKit's WebDriver, the way a person would: by what is on screen.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const BUILT = join(process.env.CARGO_TARGET_DIR ?? "target", "debug");
export const APP = resolve(process.env.SUAN_APP ?? join(BUILT, "suan"));
const CLI = resolve(process.env.SUAN_CLI ?? join(BUILT, "suan-cli"));
const PATIENCE_MS = 30_000;
/** Two clicks on one spot are a double click until this has passed. */
const DOUBLE_CLICK_MS = 550;

/** Runs in the page: the elements that can be seen and used now. */
const VISIBLE = `const visible = (selector) => [...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document).querySelectorAll(selector)]
  .filter((element) => element.getClientRects().length > 0 && !document.getElementById("page").inert);`;

export const xdotool = (...args) => spawnSync("xdotool", args, { encoding: "utf8" }).stdout.trim();

/** Waits until `check` gives something truthy, and returns that. */
export async function eventually(what, check, patienceMs = PATIENCE_MS) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(50)) {
    const found = await check();
    if (found) return found;
    if (Date.now() > deadline)
      throw new Error(`gave up waiting for ${typeof what === "string" ? what : await what()}`);
  }
}

export class AppWindow {
  #lastClick = { x: 0, y: 0, at: 0 };

  constructor({
    locale = "en_US.UTF-8",
    env = {},
    homeName = "suan-test-",
    mayLogErrors = false,
    size,
  } = {}) {
    this.mayLogErrors = mayLogErrors;
    this.size = size?.split("x").map(Number);
    this.home = mkdtempSync(join(tmpdir(), homeName));
    this.folder = join(this.home, "data", "org.suan.games");
    this.database = join(this.folder, "suan.sqlite3");
    this.env = {
      ...process.env,
      TAURI_WEBVIEW_AUTOMATION: "true",
      HOME: this.home,
      XDG_DATA_HOME: join(this.home, "data"),
      XDG_CONFIG_HOME: join(this.home, "config"),
      // Shared, so that each test does not index the fonts again.
      XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
      LANGUAGE: locale,
      NO_AT_BRIDGE: "1",
      SUAN_ROOM_ADDRESS: "127.0.0.1",
      ...env,
    };
  }

  /** Opens a window on an empty data folder for one test, which also fails if the page threw. */
  static async open(test, options) {
    const window = new AppWindow(options);
    test.after(() => window.close());
    await window.launch();
    return window;
  }

  /** Opens a window with Mei logged in. */
  static async withProfile(test, options) {
    const window = await AppWindow.open(test, options);
    await window.register("Mei");
    return window;
  }

  async launch() {
    const port = await findFreePort("127.0.0.1");
    const options = { env: this.env, stdio: "ignore", detached: true };
    this.server = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], options);
    const url = `http://127.0.0.1:${port}`;
    await eventually("WebKitWebDriver", () => fetch(`${url}/status`).catch(() => null));
    const capabilities = { browserName: "wry", "webkitgtk:browserOptions": { binary: APP, args: [] } };
    this.driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await this.find("button");
    if (this.size) await this.driver.manage().window().setRect({ width: this.size[0], height: this.size[1] });
  }

  /** Ends the app with no chance to save anything. */
  async kill() {
    if (!this.server) return;
    const exited = new Promise((done) => this.server.once("exit", done));
    process.kill(-this.server.pid, "SIGKILL");
    this.server = null;
    await exited;
    await sleep(300);
  }

  async close() {
    await this.kill();
    const faults = this.log().match(/.*\[ERROR\].*/g);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    if (faults && !this.mayLogErrors) throw new Error(`the app logged errors:\n${faults.join("\n")}`);
  }

  log() {
    try {
      return readFileSync(join(this.folder, "logs", "Suan.log"), "utf8");
    } catch {
      return "";
    }
  }

  run(script, ...args) {
    return this.driver.executeScript(VISIBLE + script, ...args);
  }

  /** Calls Rust directly, to set a scene that would take long to click through. */
  call(name, ...args) {
    const script = `const [name, ...args] = arguments;
      return import("./client.js").then((api) => api[name](...args)).catch((error) => Promise.reject(new Error(JSON.stringify(error))))`;
    return this.run(script, name, ...args);
  }

  /** Shows a screen, after `call` has changed what it would show. */
  show(screen, details = {}) {
    return this.run(
      `return import("./lib/navigation.js").then(({ navigate }) => navigate(...arguments))`,
      screen,
      details,
    );
  }

  /** Types a path into the system's file dialog with this title. */
  async chooseFile(title, path) {
    const find = () => xdotool("search", "--onlyvisible", "--name", title);
    const id = await eventually(`the dialog "${title}"`, find);
    // Keys that come while the dialog is still listing its folder are lost.
    await eventually("the dialog to close", async () => {
      await sleep(700);
      xdotool("windowfocus", id, "key", "ctrl+l", "ctrl+a", "type", "--delay", "15", path);
      await sleep(500);
      xdotool("key", "Return");
      return eventually("", () => !find(), 3_000).catch(() => false);
    });
  }

  async #until(what, script, args, patienceMs) {
    const explain = async () =>
      `${what}; the window says:\n${await this.run("return document.body.innerText")}\n${this.log()}`;
    // What the script found can be redrawn before the driver hands it over.
    const unlessStale = (error) =>
      error.name === "StaleElementReferenceError" ? null : Promise.reject(error);
    return eventually(explain, () => this.run(script, ...args).catch(unlessStale), patienceMs);
  }

  find(selector) {
    return this.#until(selector, "return visible(arguments[0])[0]", [selector]);
  }

  /** The text of each visible match, or one of its attributes. */
  all(selector, attribute) {
    const script =
      "return visible(arguments[0]).map((e) => arguments[1] ? e.getAttribute(arguments[1]) : e.innerText)";
    return this.run(script, selector, attribute ?? "");
  }

  /** Waits until the text is on screen. */
  sees(text, selector = "body, dialog > *", patienceMs) {
    const script = `return visible(arguments[0]).some((e) => e.innerText.replace(/\\s+/g, " ").includes(arguments[1]))`;
    return this.#until(JSON.stringify(text), script, [selector, text], patienceMs);
  }

  /** Clicks the usable button or option with exactly this label. */
  press(label, within) {
    return this.#clickFound(() => this.#findLabelled(label, within));
  }

  #findLabelled(label, within = "") {
    const script = `return visible(arguments[0]).findLast((e) => !e.disabled && !e.closest("[inert]") &&
      [e, ...e.children].some((part) => part.textContent === arguments[1] || part.ariaLabel === arguments[1]))`;
    const selector = `${within} :is(button, .choice label)`;
    return this.#until(`a button "${label}"`, script, [selector, label]);
  }

  click(selector) {
    return this.#clickFound(() => this.find(selector));
  }

  /** Looks again if the screen was redrawn between finding and clicking. */
  async #clickFound(find, triesLeft = 5) {
    try {
      const origin = await find();
      const [x, y, isButton] = await this.run(
        `const [element] = arguments;
         element.scrollIntoView({ block: "nearest" });
         // A card that is still sliding can cover its neighbour.
         const moving = (element.closest(".spread") ?? element).getAnimations({ subtree: true });
         return Promise.allSettled(moving.map((animation) => animation.finished)).then(() => {
           const { left, top, width, height } = element.getBoundingClientRect();
           return [left + width / 2, top + height / 2, element.matches(".button")];
         })`,
        origin,
      );
      if (isButton && Math.hypot(x - this.#lastClick.x, y - this.#lastClick.y) < 20)
        await sleep(Math.max(0, this.#lastClick.at + DOUBLE_CLICK_MS - Date.now()));
      if (isButton) await this.calm();
      await this.driver.actions().move({ origin, duration: 0 }).press().release().perform();
      this.#lastClick = { x, y, at: Date.now() };
    } catch (error) {
      if (
        triesLeft === 0 ||
        !/^(StaleElementReference|NoSuchElement|ElementNotInteractable)/.test(error.name)
      )
        throw error;
      await this.#clickFound(find, triesLeft - 1);
    }
  }

  /** Waits, as a person would, until a panel that has just appeared takes input. */
  calm() {
    return this.run(`return import("./lib/haste.js").then(async ({ isHeld, mayBounce }) => {
      while (isHeld() || mayBounce()) await new Promise((done) => setTimeout(done, 20));
    })`);
  }

  async doubleClick(label) {
    await sleep(DOUBLE_CLICK_MS);
    await this.calm();
    const origin = await this.#findLabelled(label);
    await this.driver
      .actions()
      .move({ origin, duration: 0 })
      .press()
      .release()
      .pause(120)
      .press()
      .release()
      .perform();
  }

  async keys(...keys) {
    await this.calm();
    await this.hastyKeys(...keys);
  }

  hastyKeys(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Replaces the text of the field with this name. */
  async type(name, ...keys) {
    await this.click(`[name="${name}"]`);
    await this.run("document.activeElement.select()");
    await this.keys(...keys);
  }

  /** Replaces the text of the field with this name, through the system's clipboard. */
  async paste(name, text) {
    const control = (key) =>
      this.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
    await this.find(`[name="${name}"]`);
    await this.run(
      `const source = Object.assign(document.createElement("textarea"), { id: "source", value: arguments[0] });
       source.style.position = "fixed";
       (document.querySelector("dialog[open]") ?? document.body).append(source);
       source.focus();
       source.select();`,
      text,
    );
    await control("c");
    await this.run(
      `source.remove(); const [field] = visible(arguments[0]); field.focus(); field.select()`,
      `[name="${name}"]`,
    );
    await control("v");
  }

  value(name) {
    return this.run("return visible(arguments[0])[0].value", `[name="${name}"]`);
  }

  async zoom(percent) {
    await this.run(
      `return import("./lib/preferences.js").then((p) => p.changePreferences({ zoom: arguments[0] }))`,
      percent,
    );
    await this.painted();
  }

  painted() {
    return this.run(`return import("./lib/motion.js").then(({ painted }) => painted())`);
  }

  /** The figure over this label in the side panel, which may follow the board by a frame. */
  async stat(label) {
    await this.painted();
    const stats = (await this.all(".stat")).map((text) => text.trim().split(/\n+/));
    return Number(stats.find(([, name]) => name === label)[0].replace(/[,%]/g, ""));
  }

  async register(name) {
    await this.type("name", name);
    await this.click("button[type=submit]");
    await this.find(".game-card");
  }

  /** From the home screen: plays a game as it was last played. */
  play(game) {
    return this.click(`.game-card[data-game=${game}] .primary`);
  }

  /** From the home screen: opens a game's modes, and presses these buttons and options in turn. */
  async choose(game, ...choices) {
    await this.press("Modes", `[data-game=${game}]`);
    for (const choice of choices) await this.press(choice);
  }

  async start(game, ...choices) {
    await this.choose(game, ...choices);
    await this.click(".mode-detail .primary");
  }

  sql(query) {
    return execFileSync("sqlite3", ["-cmd", ".timeout 5000", this.database, query], {
      encoding: "utf8",
    }).trim();
  }

  async screenshot(file) {
    await this.run(
      "return Promise.allSettled(document.getAnimations().map((a) => a.finished)).then(() => 0)",
    );
    // The picture is of the last frame drawn, which lags the page.
    await this.run(
      "return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(0))))",
    );
    await sleep(700);
    // Without compositing the driver waits for a frame, which a still page never draws.
    await this.run(
      "window.nudge = setInterval(() => document.body.style.outline = document.body.style.outline ? '' : '1px solid transparent', 50)",
    );
    writeFileSync(file, await this.driver.takeScreenshot(), "base64");
    await this.run("clearInterval(nudge)");
  }
}

/** Asks the command line, which shares the app's solvers. */
export function cli(...args) {
  try {
    return JSON.parse(execFileSync(CLI, [...args.map(String), "--json"], { encoding: "utf8" }));
  } catch (error) {
    if (error.status !== 1) throw error;
    return JSON.parse(error.stdout);
  }
}
