// A set of 2048, as the teacher makes it and sees it.

/** @import { SetKit } from "../../../play/seat/types.js" */

import { optionsOf } from "../../../lib/catalogue.js";
import { h } from "../../../lib/dom.js";
import { dotted, t } from "../../../lib/words.js";
import { countField } from "../../../play/seat/fields.js";
import { optionChoices } from "../../../widgets/choice.js";
import { TileBoard } from "../board.js";

/** @param {Rust.Twenty48Task} game */
function picture({ side, tiles }) {
  const board = new TileBoard(side);
  board.show(tiles);
  return board.node;
}

/** @type {SetKit<"twenty48">} */
export const set = {
  fields: (recipe, _ideas, changed) => [
    countField("minutes", [2, 3, 5, 10, 15], recipe, changed),
    ...optionChoices(
      { side: optionsOf("2048").side },
      recipe,
      (change) => (Object.assign(recipe, change), changed()),
    ),
    h("p", "quiet small", t("set-same-tiles")),
  ],
  label: () => t("score"),
  picture,
  solutions: () => [],
  work: (game) => [
    h("div", "picture", picture(game)),
    h("p", {}, dotted(t("board-score", game), t("move-count", { count: game.moves }))),
  ],
};
