// Getting about the analysis board.

import { eventually } from "./window.js";

/** Of a name such as `h8`, on 15×15. */
export const clickCell = (window, name) =>
  window.click(`.stage .cell:nth-of-type(${(15 - name.slice(1)) * 15 + name.charCodeAt(0) - 96})`);

/** Opens a record as an analysis, without the dialog. `size` is for text that states none. */
export async function analyse(window, text, { mode = "studyrow", size } = {}) {
  await window.show("home");
  await window.call("pasteRecords", mode, text, size ? { size } : null);
  const analysis = await window.call("keepRecord", 0);
  await window.show("review", { source: { analysis }, from: { name: "home" } });
}

/** The same, and then has the coach review it. */
export async function review(window, text, options) {
  await analyse(window, text, options);
  await window.click(".side-switch .button");
  await window.find(".chart:has(progress[hidden])");
}

/** Opens the set-up screen of a game from Home. */
export async function setUp(window, game) {
  await window.choose(game, "Analysis board");
  await window.press("Set up");
}

/** Waits until the move list reads so, with each variation in brackets. */
export function listsMoves(window, wanted) {
  const script = `return visible(".variation").map((line) => {
    const moves = [...line.querySelectorAll(".move:has(small)")].map((move) => move.textContent.replace(/^\\d+/, ""));
    return line.matches(".side-line") ? "(" + moves.join(" ") + ")" : moves.join(" ");
  }).join(" ").trim()`;
  const listed = () => window.run(script);
  return eventually(
    async () => `${wanted}, not ${await listed()}`,
    async () => (await listed()) === wanted,
  );
}
