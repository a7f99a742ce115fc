// Plays 2048 in the window.

import { Key } from "selenium-webdriver";
import { cli, eventually } from "./window.js";

export const ARROWS = {
  left: Key.ARROW_LEFT,
  down: Key.ARROW_DOWN,
  right: Key.ARROW_RIGHT,
  up: Key.ARROW_UP,
};

/** The tiles as drawn, in the command line's notation. `within` picks one of several boards. */
export async function board(window, within = ".stage") {
  await window.find(`${within} .tile-board`);
  return window.run(`
    const cells = visible("${within} .tile:empty").map(() => 0), side = Math.sqrt(cells.length);
    for (const tile of visible("${within} .tile[data-value]:not(.spent)")) cells[tile.dataset.cell] = tile.dataset.value;
    return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(" ")).join("/")`);
}

/** Gives one input, and checks that the board became that slide plus one new tile. False if nothing could move. */
export async function slides(window, direction, input) {
  const expected = cli("2048", "slide", await board(window), direction);
  if (!expected.moved) return false;
  await input();
  await eventually(`a slide ${direction}`, async () => {
    const cells = (await board(window)).split(/[ /]/).map(Number);
    const slid = expected.board.flat();
    const changed = cells.flatMap((tile, cell) => (tile === slid[cell] ? [] : [[slid[cell], tile]]));
    return changed.length === 1 && changed[0][0] === 0 && changed[0][1] <= 4;
  });
  return true;
}

export function playRounds(window, rounds) {
  return window.keys(...Array.from({ length: rounds }, () => Object.values(ARROWS)).flat());
}

export async function playToTheEnd(window) {
  await board(window);
  const isOver = () => playRounds(window, 10).then(async () => (await window.all(".notice")).length > 0);
  await eventually("the game to end", isOver, 300_000);
}

/** Makes the live game stand at `rows`, with a fixed seed. The window must be on the home screen. */
export function stage(window, rows, score) {
  const live = "FROM matches WHERE kind = '2048' AND state = 'live' ORDER BY id DESC LIMIT 1";
  const settings = JSON.parse(window.sql(`SELECT settings ${live}`));
  const game = {
    settings,
    board: rows,
    score,
    moves: Math.round(score / 16),
    went_on: false,
    stopped: false,
    safety_net: false,
  };
  const unscored = { score: null, counted: null, is_score_helped: false, is_scored_by_leaving: false };
  const state = JSON.stringify({ game, earlier: [], helped: false, abandoned: false, ...unscored });
  window.sql(`UPDATE matches SET seed = 1 WHERE id = (SELECT id ${live})`);
  window.sql(
    `REPLACE INTO snapshots SELECT id, (SELECT count(*) FROM entries WHERE match_id = id), '${state}' ${live}`,
  );
}

/** Opens the review of a study that is one move long. */
export async function reviewOneMove(window, rows, direction) {
  const { id } = await window.call("startMatch", "study2048", { cells: rows.split(/[ /]/) });
  await window.call("command", { type: "act", action: { type: "slide", direction } });
  await window.show("review", { source: { id }, from: { name: "home", details: {} } });
  await window.find(".chart:has(progress[hidden])");
}
