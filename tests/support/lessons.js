// Takes lessons as a player does, by following the coach's pointers.

import { ARROWS } from "./twenty48.js";
import { eventually } from "./window.js";

const SIGNS = ["+", "-", "*", "/"];

export const lessonView = async (window) => (await window.call("view")).game;

/** Makes a move of any game with real clicks or keys. */
export async function makeMove(window, move) {
  if (typeof move === "number")
    return window.click(`.stage .inarow-board:not([inert]) > .cell:nth-of-type(${move + 1})`);
  if (move.direction) return window.find(".pad").then(() => window.keys(ARROWS[move.direction]));
  const { left, operator, right } = move.merge;
  await window.find(".felt-tools");
  const card = (place) => `.spread > :nth-child(${place + 1})`;
  if ((await window.all(`${card(left)}[aria-pressed=true]`)).length === 0) await window.click(card(left));
  await window.click(`.operator:nth-child(${SIGNS.indexOf(operator) + 1})`);
  await window.click(card(right));
}

/** Does whatever comes next in the open lesson, and waits until that has happened. */
export async function advance(window) {
  const { revision, game } = await window.call("view");
  const isWaiting =
    game.kind === "show" && (await window.all(".lesson-coach [aria-keyshortcuts=R]")).length === 0;
  if (isWaiting && game.frames.length > 1) await window.click(".lesson-coach .primary");
  if (game.phase !== "asking") await window.click(".lesson-coach .primary");
  else if (game.pointed === null)
    await window.click(".lesson-coach :is([aria-keyshortcuts=T], [aria-keyshortcuts=H])");
  else await makeMove(window, game.pointed);
  await eventually("the lesson to go on", async () => (await window.call("view")).revision > revision);
}

export async function advanceUntil(window, isThere) {
  await window.find(".lesson-coach");
  while (!isThere(await window.call("view"))) await advance(window);
}

export async function toPage(window, page) {
  // The lesson before may still be on the screen, while this one starts.
  const isOpen = () =>
    window.call("view").then(
      ({ over }) => !over,
      () => false,
    );
  await eventually("the lesson to open", isOpen);
  await advanceUntil(window, ({ game }) => game.page === page);
}

export const finishLesson = (window) =>
  advanceUntil(window, ({ over }) => over).then(() => window.find(".notice"));
