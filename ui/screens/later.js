// What only the screens after login need loads while the player finds their name.

import { loadCatalogue } from "../lib/catalogue.js";
import { painted } from "../lib/motion.js";
import { loadAllWords } from "../lib/words.js";

/** @type {Promise<typeof import("./index.js")> | undefined} */
let rest;

/** Starts once the next frame is on the screen, which is a frame after the page has painted it. */
export const loadTheRest = () => (rest ??= load());

async function load() {
  await painted().then(painted);
  const sheets = [...document.getElementsByTagName("link")].map(loadSheet);
  const [screens] = await Promise.all([import("./index.js"), loadCatalogue().then(loadAllWords), ...sheets]);
  return screens;
}

/** @param {HTMLLinkElement} link */
async function loadSheet(link) {
  const href = link.dataset.later;
  if (href) await new Promise((onload, onerror) => Object.assign(link, { onload, onerror, href }));
}
