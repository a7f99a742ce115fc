/** @import { Mode } from "../../play/types.js" */

import { whenChanged } from "../../lib/dom.js";
import { isHeld } from "../../lib/haste.js";
import { shake } from "../../lib/motion.js";
import { play } from "../../lib/sound.js";
import { lessonScreen } from "../../play/lesson.js";
import { TileBoard } from "./board.js";
import { steering } from "./steering.js";

/** @type {Mode<"lesson2048">} */
export const lesson = {
  screen(match, details) {
    const [board, whenTilesChange] = [new TileBoard(match.game.frames[0].board.side), whenChanged()];
    /** @param {Rust.Direction} direction */
    async function slide(direction) {
      const { phase, is_check } = match.game;
      // The answer to a wrong try often names the right key.
      const isRetry = phase === "wrong" && !is_check && !isHeld();
      if (isRetry) await match.act({ type: "go_on" });
      else if (phase !== "asking") return;
      if (await match.act({ type: "try", tried: { direction } })) shake(board.node);
    }
    board.node.classList.add("in-lesson");
    board.node.addEventListener("pointerdown", ({ target }) => {
      const { pointed } = match.game;
      if (pointed && target instanceof Element && target.closest(".arrow.best")) slide(pointed.direction);
    });
    /** @type {number[]} */
    let shown = [];
    return lessonScreen(match, details, {
      node: board.node,
      look: "square",
      hintKey: "T",
      controls: steering(board.node, slide, match.signal),
      draw({ board: { tiles, motions, slid, before, is_warning }, lit }, { pointed }) {
        whenTilesChange(tiles, () => {
          // A jump, as back to the task after a wrong try, is no slide.
          const isSlide = `${before}` === `${shown}`;
          board.show((shown = tiles), isSlide ? motions : []);
          if (isSlide) play("move");
        });
        const { kind, phase } = match.game;
        const isTry = phase === "wrong" && match.game.frames[0].board.tiles === tiles;
        board.point({
          cells: lit,
          best: pointed?.direction ?? (kind === "show" && !is_warning ? slid : null),
          worse: is_warning || isTry ? slid : null,
        });
      },
    });
  },
};

/** @param {Rust.Twenty48LessonBoard} position */
export function picture({ side, tiles }) {
  const board = new TileBoard(side);
  board.show(tiles);
  return board.node;
}
