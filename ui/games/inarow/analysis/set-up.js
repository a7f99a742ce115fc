// Sets stones on a board of any size, in any order.

/** @import { AnalysisKit } from "../../../play/analysis/types.js" */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/words.js";
import { labelledChoice } from "../../../widgets/choice.js";
import { InarowBoard, boardArea, shapeOf, sideName, sizeFields } from "../board.js";

const SIDES = /** @type {Rust.Side[]} */ (["first", "second"]);
/** A size that is being typed passes through others, which Rust would refuse and which are not drawn. */
const DRAWN_SIDE = { least: 3, most: 20 };

/** @type {AnalysisKit<"studyrow">["setUp"]} */
export function setUp(start, finish) {
  const [area, choices] = [h("div", "board-area square"), h("div", "stack")];
  /** @type {Rust.Side} */
  let laying = "first";
  /** Those beyond the edge are kept, in case the board grows again. */
  let stones = { first: start.first, second: start.second };
  let size = { ...start.size };
  let board = new InarowBoard(size, toggle);

  /** @param {number} number */
  function toggle(number) {
    const point = { x: (number - 1) % size.width, y: Math.floor((number - 1) / size.width) };
    const isHere = (/** @type {Rust.Point} */ { x, y }) => x === point.x && y === point.y;
    const wasOwn = stones[laying].some(isHere);
    for (const side of SIDES) stones[side] = stones[side].filter((stone) => !isHere(stone));
    if (!wasOwn) stones[laying].push(point);
    draw();
  }

  function draw() {
    const [first, second] = SIDES.map((side) => {
      start[side] = stones[side].filter(({ x, y }) => x < size.width && y < size.height);
      return start[side].map(({ x, y }) => y * size.width + x);
    });
    board.show({
      moves: [],
      line: [],
      squares: start.squares,
      set_up: { first, second, to_move: start.to_move },
    });
  }

  function lay() {
    const nameOf = (/** @type {Rust.Side} */ side) => sideName(shapeOf(side, start.squares, size));
    fill(area, boardArea(board));
    fill(
      choices,
      labelledChoice(t("set-up-stones"), SIDES, nameOf, laying, (side) => (laying = side)),
      labelledChoice(t("set-up-to-move"), SIDES, nameOf, start.to_move, (side) => (start.to_move = side)),
    );
    draw();
  }

  function resize() {
    const { width, height } = start.size;
    if ([width, height].some((side) => side < DRAWN_SIDE.least || side > DRAWN_SIDE.most)) return;
    board = new InarowBoard((size = { ...start.size }), toggle);
    lay();
  }

  function clear() {
    stones = { first: [], second: [] };
    draw();
  }

  lay();
  const rules = h("div", { class: "options", oninput: resize, onchange: resize }, ...sizeFields(start.size));
  return { area, panel: finish([h("p", "quiet", t("set-up-tip")), choices, rules], clear) };
}
