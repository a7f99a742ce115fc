// A key moment of a review: what the move allowed, and what the better one does.

/** @import { Mark, SetUp } from "./board.js" */

import { h } from "../../lib/dom.js";
import { sentences, t } from "../../lib/words.js";
import { ideaChip } from "../../play/idea.js";
import { cellName, sideName, sideOfMove, spokenCell } from "./board.js";
import { moveReason } from "./hint.js";
import { foulSentence } from "./renju.js";

/**
 * @param {Rust.InarowMoment} moment
 * @param {{ size: Rust.InarowSize, played: number, rival: Mark }} move
 */
export function momentSpeech(moment, { size, played, rival }) {
  const { kind, idea, better, reply, loss, is_hasty_four, foul } = moment;
  const words = {
    played: spokenCell(size, played),
    other: sideName(rival),
    first: loss ? cellName(size, loss.line[0].cell) : "",
    later: `${loss !== null && loss.line.length > 3}`,
  };
  const reason = moveReason(better, size);
  /** @type {(first: string | false, second: string | false) => Node[]} */
  const say = (first, second) => [
    h("p", "moment-words", ideaChip(idea), first),
    h("p", "moment-words", second),
  ];
  if (foul) return say(foulSentence(foul, size), sentences(t("moment-better"), reason));
  if (kind === "missed_win") return say(reason, t(loss ? "moment-now-lost" : "moment-instead", words));
  if (!loss) {
    const lapse = t("lapse-unproven", { ...words, idea });
    return say(sentences(lapse, reply && moveReason(reply, size)), sentences(t("moment-better"), reason));
  }
  const lapse = t(`lapse-${is_hasty_four ? "hasty_four" : idea}`, words);
  return say(lapse, sentences(reason, kind === "quicker_loss" && t("moment-too-late")));
}

/**
 * The mover's own win, if there was one, and the other side's after the move.
 * @param {Rust.InarowMoment} moment
 * @param {number[]} moves Of the whole game.
 * @param {SetUp} [setUp]
 */
export function momentWins({ index, better: { win }, loss }, moves, setUp) {
  const isOwn = win?.side === sideOfMove(index, setUp);
  return [
    win && isOwn && { win, moves: moves.slice(0, index) },
    loss && { win: loss, moves: moves.slice(0, index + 1) },
  ];
}
