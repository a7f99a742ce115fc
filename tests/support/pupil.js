// A pupil's browser: a real Chromium, which reaches the room over loopback.

import { writeFileSync } from "node:fs";
import { Builder, By } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import { eventually } from "./window.js";

/** Browsers trust loopback as they do HTTPS. Under this address, which leads only there, the page is as plain as in a school. */
const SCHOOL_ADDRESS = "192.0.2.1";
const PHONE = { width: 360, height: 640, pixelRatio: 2, touch: true };
const VISIBLE = `const visible = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length > 0);`;

export class PupilPage {
  /** `address` is as the projector shows it, and a `number` is as the QR code carries it. */
  static async open(test, address, { isPhone = false, language = "en", isDark = false, number } = {}) {
    const options = new chrome.Options()
      .addArguments(
        "--headless=new",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-background-networking",
        "--no-proxy-server",
      )
      .addArguments(
        `--host-resolver-rules=MAP ${SCHOOL_ADDRESS} 127.0.0.1, MAP * ~NOTFOUND`,
        `--accept-lang=${language}`,
      )
      .addArguments("--window-size=1024,768", ...(isDark ? ["--force-dark-mode"] : []));
    if (isPhone) options.setMobileEmulation({ deviceMetrics: PHONE });
    const service = new chrome.ServiceBuilder("chromedriver").setHostname("127.0.0.1").setLoopback(true);
    const page = new PupilPage();
    page.driver = await new Builder()
      .forBrowser("chrome")
      .setChromeOptions(options)
      .setChromeService(service)
      .build();
    test.after(() => page.close());
    await page.driver.get(
      `http://${address.replace("127.0.0.1", SCHOOL_ADDRESS)}/${number ? `#${number}` : ""}`,
    );
    return page;
  }

  /** Fails if the page threw, or lacked a file. */
  async close() {
    const entries = await this.driver.manage().logs().get("browser");
    await this.driver.quit();
    const faults = entries.filter(
      ({ level, message }) => level.name === "SEVERE" && !/WebSocket connection|favicon/.test(message),
    );
    if (faults.length > 0) throw new Error(faults.map(({ message }) => message).join("\n"));
  }

  run(script, ...args) {
    return this.driver.executeScript(VISIBLE + script, ...args);
  }

  #until(what, script, ...args) {
    const explain = async () =>
      `${what}; the page says:\n${await this.run("return document.body.innerText")}`;
    return eventually(explain, () => this.run(script, ...args));
  }

  find(selector) {
    return this.#until(selector, "return visible(arguments[0])[0]", selector);
  }

  all(selector, attribute = "") {
    return this.run(
      "return visible(arguments[0]).map((e) => arguments[1] ? e.getAttribute(arguments[1]) : e.innerText)",
      selector,
      attribute,
    );
  }

  sees(text) {
    return this.#until(
      text,
      `return document.body.innerText.replace(/\\s+/g, " ").includes(arguments[0])`,
      text,
    );
  }

  async #tap(element) {
    await this.run(`return import("./lib/haste.js").then(async ({ isHeld }) => {
      await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
      while (isHeld()) await new Promise((done) => setTimeout(done, 20));
    })`);
    await element.click();
  }

  async click(selector) {
    await this.#tap(await this.find(selector));
  }

  async press(label) {
    const script = `return visible("button:enabled").find((e) => [e, ...e.children].some((part) => part.textContent === arguments[0] || part.ariaLabel === arguments[0]))`;
    await this.#tap(await this.#until(`a button "${label}"`, script, label));
  }

  async type(name, ...keys) {
    await this.find(`[name=${name}]`);
    const field = this.driver.findElement(By.name(name));
    await field.clear();
    await field.sendKeys(...keys);
  }

  /** Joins two cards by touch. */
  async merge(left, sign, right) {
    const picked = await this.all(".playing-card[aria-pressed=true]", "data-value");
    if (picked[0] !== `${left}`) await this.click(`.playing-card[data-value="${left}"]`);
    await this.click(`.operator:nth-child(${"+-*/".indexOf(sign) + 1})`);
    await this.click(`.playing-card[data-value="${right}"]:not([aria-pressed=true])`);
  }

  async screenshot(file) {
    await this.run(
      "return Promise.allSettled(document.getAnimations().map((a) => a.finished)).then(() => 0)",
    );
    writeFileSync(file, await this.driver.takeScreenshot(), "base64");
  }
}
