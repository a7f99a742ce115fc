import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";

import { AppWindow, eventually, xdotool } from "./support/window.js";

/** The print dialog takes its paper from the locale. */
async function openWithPaperOf(t, locale) {
  const window = new AppWindow();
  t.after(() => window.close());
  execFileSync("localedef", ["-i", locale, "-f", "UTF-8", join(window.home, `${locale}.UTF-8`)]);
  mkdirSync(window.env.XDG_CONFIG_HOME);
  writeFileSync(join(window.env.XDG_CONFIG_HOME, "user-dirs.dirs"), 'XDG_DOCUMENTS_DIR="$HOME"\n');
  Object.assign(window.env, { LOCPATH: window.home, LC_ALL: `${locale}.UTF-8`, GTK_PRINT_BACKENDS: "file" });
  await window.launch();
  await window.register("Mei");
  return window;
}

async function printToFile(window) {
  const file = join(window.home, "output.pdf");
  await window.press("Print");
  const find = () => xdotool("search", "--onlyvisible", "--name", "^Print$");
  await eventually("the print dialog", find);
  await eventually("the print dialog to close", () => {
    const id = find();
    // Its one printer, and then its Print button.
    if (id)
      xdotool(
        "mousemove",
        "--window",
        id,
        "90",
        "86",
        "click",
        "1",
        "sleep",
        "0.7",
        "windowfocus",
        id,
        "key",
        "alt+p",
        "sleep",
        "1",
      );
    return !id;
  });
  await eventually("a whole PDF", () => spawnSync("pdfinfo", [file]).status === 0);
  return file;
}

for (const [paper, locale] of Object.entries({ A4: "en_GB", letter: "en_US" })) {
  test(`a worksheet prints on ${paper} as one page of hands and one of answers`, async (t) => {
    const window = await openWithPaperOf(t, locale);
    await window.show("worksheet24");
    const file = await printToFile(window);
    const info = execFileSync("pdfinfo", [file], { encoding: "utf8" });
    assert.match(info, new RegExp(`Page size:.*\\(${paper}\\)`));
    assert.match(info, /Pages: +2\n/);
    const [hands, answers] = execFileSync("pdftotext", [file, "-"], { encoding: "utf8" }).split("\f");
    assert.equal(hands.match(/= 24/g).length, 12);
    assert.doesNotMatch(hands, /answers|\d [+−×÷] \d/);
    // pdftotext can fail to read the heading's digits, though they are printed.
    assert.match(answers, /^Make (24)?: answers/);
    assert.match(answers, /12\./);
  });
}

test("a beginner practises with two cards and only + and −, and prints a page of them", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.start("make24", "24 practice", "2", "Only + and −", "A small number");
  await window.press("Deal");
  await window.sees("Take your time");
  assert.deepEqual(
    [(await window.all(".spread > button")).length, (await window.all(".operator")).length],
    [2, 2],
  );
  await window.type("answer", (await window.all(".spread > button", "data-value")).join("*"), Key.ENTER);
  await window.sees("Only + and − count here.");
  await window.show("worksheet24");
  await window.press("Only + and −");
  await window.click(".side .choice label");
  await window.sees("Make the number", ".paper");
  assert.equal((await window.all(".paper-cards .playing-card")).length, 24);
});
