// The analysis board of 2048.

/** @import { AnalysisBoard, AnalysisHost, AnalysisKit } from "../../../play/analysis/types.js" */

import { optionsOf } from "../../../lib/catalogue.js";
import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { button } from "../../../widgets/button.js";
import { choice, optionChoices } from "../../../widgets/choice.js";
import { icon } from "../../../widgets/icons.js";
import { TileBoard } from "../board.js";
import { nameOf } from "../coach.js";
import { twenty48Reviewer } from "../review/reviewer.js";
import { listenForSlides, listenForSwipes } from "../steering.js";
import { directionsPanel } from "./directions.js";
import { boardPicture } from "./picture.js";
import { setUp } from "./set-up.js";
import { tilePlacer } from "./tile-placer.js";

/** @typedef {Rust.AnalysisView<"study2048">} View */

/** @type {(view: View) => Rust.Twenty48Start} */
const startAt = ({ board: { four_in, tiles, score } }) => ({ four_in, cells: tiles.map(String), score });

/** @type {(view: View, host: AnalysisHost<"study2048">) => AnalysisBoard<"study2048">} */
function analysisBoard(first, { edit, analyse, signal }) {
  const { side } = first.board;
  let [view, isPreviewing, isByHand] = [first, false, false];
  const board = new TileBoard(side);
  /** @param {Rust.Direction} direction */
  const slide = (direction) =>
    edit({ type: "play", action: { type: "slide", direction, is_by_hand: isByHand } });
  const placer = tilePlacer(side, (cell, is_four) =>
    edit({ type: "play", action: { type: "place", cell, is_four } }),
  );
  const panel = directionsPanel(slide, (line) => {
    // Drawing the same tiles again would cut a slide short.
    if (line || isPreviewing) board.show(line?.tiles ?? view.board.tiles);
    isPreviewing = line !== undefined;
    board.point(line ? { cells: line.verdict?.reason?.cells ?? line.aim?.cells } : { best: panel.best() });
  });
  const takeBack = () => edit({ type: "previous" });
  const cancel = button(t("cancel"), takeBack, { key: "Escape" });
  const status = h("div", "engine-status");
  const dealing = choice(
    t("new-tile"),
    [false, true],
    (byHand) => t(byHand ? "tile-by-hand" : "tile-dealt"),
    isByHand,
    (byHand) => {
      isByHand = byHand;
      if (view.board.wants_tile) takeBack();
    },
  );
  // After a click the keys are for the board, and would otherwise go on to choose between these two.
  dealing.addEventListener("click", ({ detail }) => detail > 0 && setTimeout(() => board.node.focus()));
  board.node.tabIndex = -1;
  listenForSwipes(board.node, slide);

  return {
    area: h("div", "board-area square", board.node, placer.node),
    status,
    lines: panel.node,
    options: [
      dealing,
      listenForSlides(slide, signal, {
        isInert: () => !placer.node.hidden && placer.node.isConnected,
        needsShift: true,
      }),
    ],
    draw(shown, lines) {
      const { tiles, motions, moves, score, wants_tile, can_slide } = shown.board;
      const isSlide = moves === view.board.moves + 1 && shown !== view;
      if (shown !== view || !lines) {
        board.show(tiles, isSlide && !view.board.wants_tile && !isPreviewing ? motions : []);
        isPreviewing = false;
      }
      view = shown;
      placer.show(wants_tile ? tiles : null);
      panel.show(shown.board, lines);
      const heading = wants_tile
        ? t("place-new-tile")
        : t(can_slide.length === 0 ? "stuck-here" : "board-score", { score });
      fill(status, h("h2", {}, heading), wants_tile && cancel);
    },
    label: ({ number, direction }) => [
      h("small", {}, number),
      direction && h("span", { role: "img", "aria-label": nameOf(direction) }, icon(direction)),
    ],
    playFrom: (view) => (view.board.can_slide.length === 0 || view.board.wants_tile ? null : startAt(view)),
    picture: ({ board: { tiles } }) => boardPicture(side, tiles),
    reviewer(review, host) {
      const reviewer = twenty48Reviewer(review, host);
      listenForSwipes(reviewer.area, slide);
      reviewer.area.addEventListener("click", analyse);
      return reviewer;
    },
  };
}

/** @type {AnalysisKit<"study2048">} */
export const analysis = {
  mode: "study2048",
  opens: ["vrs"],
  saves: [],
  board: analysisBoard,
  startAt,
  setUp,
  pasteFields: (start) => optionChoices({ four_in: optionsOf("2048").four_in }, start),
};
