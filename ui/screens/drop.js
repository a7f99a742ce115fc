// A file that is dropped on the window, on any screen, opens on an analysis board.

import { listen } from "../api.js";
import { GAMES } from "../games/index.js";
import { openDropped } from "../play/analysis/open.js";

export function listenForDrops() {
  const kits = GAMES.flatMap((game) => game.analysis ?? []);
  /** @param {{ extension: string }} file */
  function open({ extension }) {
    const shown = document.querySelector(".screen")?.getAttribute("data-game");
    const likeliest = GAMES.find(({ id }) => id === shown)?.analysis ?? kits[kits.length - 1];
    return openDropped(kits.find(({ opens }) => opens.includes(extension)) ?? likeliest);
  }
  return listen("dropped", open, new AbortController().signal);
}
