// Two boards side by side: a move's before and after, or a faulted move and the better one.

/** @import { Child } from "../../../lib/dom.js" */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { icon } from "../../../widgets/icons.js";
import { TileBoard } from "../board.js";
import { nameOf, tally } from "../coach.js";

/** Long enough to follow one slide on each of two boards. A long line goes faster, to end in time. */
const MOVE_MS = { least: 350, most: 1000 };
const LINE_MS = 9000;

/**
 * @typedef {object} Face What one card shows.
 * @property {Child[]} title
 * @property {string} [grade]
 * @property {number[]} tiles
 * @property {Parameters<TileBoard["point"]>[0]} [marks]
 * @property {Child[]} [foot]
 */

/** @param {number} side */
function boardCard(side) {
  const [board, title, foot] = [new TileBoard(side), h("h2"), h("div", "way-foot")];
  const node = h("section", "card way", title, h("div", "way-board", board.node), foot);
  return {
    node,
    board,
    foot,
    /** @param {Face} [face] */
    show(face) {
      node.hidden = !face;
      if (!face) return;
      node.dataset.grade = face.grade ?? "fine";
      fill(title, ...face.title);
      board.show(face.tiles);
      board.point(face.marks);
      fill(foot, ...(face.foot ?? []));
    },
  };
}

export class BoardPair {
  #cards;
  #timer = 0;

  /** @param {number} side */
  constructor(side) {
    this.#cards = [boardCard(side), boardCard(side)];
    this.node = h("div", "ways", ...this.#cards.map(({ node }) => node));
  }

  /** @param {Face[]} faces One or two. */
  show(faces) {
    clearInterval(this.#timer);
    this.#cards.forEach((card, place) => card.show(faces[place]));
  }

  /**
   * Plays a line on each board from the same position, and leaves each where it ends.
   * @param {number[]} start
   * @param {{ frames: Rust.Twenty48LineFrame[], ending: string }[]} lines
   */
  play(start, lines) {
    clearInterval(this.#timer);
    const longest = Math.max(...lines.map(({ frames }) => frames.length));
    let played = 0;
    this.#cards.forEach(({ board, foot }, place) => {
      board.show(start);
      board.point({ [place === 0 ? "worse" : "best"]: lines[place].frames[0].direction });
      fill(foot, h("span", "quiet", t("line-start")));
    });
    const advance = () => {
      this.#cards.forEach(({ board, foot }, place) => {
        const { frames, ending } = lines[place];
        if (played >= frames.length) return;
        const { tiles, motions, direction } = frames[played];
        board.point();
        board.show(tiles, motions);
        const move = h(
          "span",
          "bar-name",
          icon(direction),
          t("line-move", { count: played, move: nameOf(direction) }),
        );
        fill(foot, move, played === frames.length - 1 && h("strong", { role: "status" }, ending));
      });
      if (++played === longest || !this.node.isConnected) clearInterval(this.#timer);
    };
    this.#timer = setInterval(advance, Math.max(MOVE_MS.least, Math.min(MOVE_MS.most, LINE_MS / longest)));
  }
}

/**
 * The played move, then the better one, each with the chance of what follows.
 * @param {Rust.Direction} played
 * @param {Fault} fault
 * @returns {Face[]}
 */
export function faultFaces(played, { better, reason, sides }) {
  const { label, chances, words } = tally(reason);
  /** @type {(side: number, direction: Rust.Direction, title: string, grade: string) => Face} */
  const face = (side, direction, title, grade) => ({
    title: [title, icon(direction), nameOf(direction)],
    grade,
    tiles: sides[side].tiles,
    marks: { cells: sides[side].cells },
    foot: [
      h("span", "quiet", label),
      h(
        "div",
        "way-chance",
        h("span", { class: "bar-track", "--length": chances[side] }),
        h("strong", {}, words[side]),
      ),
    ],
  });
  return [face(1, played, t("you-played"), "blunder"), face(0, better, t("better-move"), "best")];
}

/** @typedef {{ better: Rust.Direction, reason: Rust.Twenty48Reason, sides: Rust.Twenty48Side[] }} Fault */
