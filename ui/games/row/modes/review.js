// A game in a row, move by move, with the moments that decided it.

/** @import { RowBoardView, RowRecord, RowReview, Side } from "../../../bindings.js" */

import * as api from "../../../api.js";
import { fill, h } from "../../../lib/dom.js";
import { finishFirst, navigate } from "../../../lib/navigation.js";
import { t } from "../../../lib/words.js";
import { button } from "../../../widgets/button.js";
import { attempt, dialog, reportFailure } from "../../../widgets/dialog.js";
import { textInput } from "../../../widgets/form.js";
import { withConsent } from "../../consent.js";
import { coachCard, gameFrame } from "../../frame.js";
import { Stepper } from "../../stepper.js";
import { RowBoard, cellName, mark } from "../board.js";

/**
 * Rejects if the move list is refused.
 * @param {RowRecord} record
 * @param {Side} squares
 */
export async function openRowReview(record, squares) {
  if (await withConsent(() => api.openRowReview(record))) await navigate("reviewrow", { record, squares });
}

/**
 * @param {{ record: RowRecord, squares: Side }} details
 * @param {AbortSignal} signal
 */
export async function rowReviewScreen({ record, squares }, signal) {
  const { board: game } = await api.openRowReview(record);
  signal.addEventListener("abort", () => finishFirst(api.closeReview()));
  const last = game.moves.length;
  /** @type {RowReview | null} */
  let review = null;

  const board = new RowBoard(game.size);
  const stepper = new Stepper(last, draw, t("row-graph-legend"));
  const [subtitle, heading] = [h("span"), h("span", "row-verdict")];
  const retry = button(t("try-from-here"), () => attempt(study), { look: "primary", key: "T" });
  const copy = button(t("copy-moves"), () => showMoves(game.record.moves), { key: "C" });
  const coach = coachCard([heading], [...stepper.controls, retry, copy]);

  async function study() {
    const from = { size: game.size, moves: game.record.moves.split(" ").slice(0, stepper.index).join(" ") };
    const view = await withConsent(() => api.startMatch("studyrow", { from, squares }));
    if (view) await navigate("play", { kind: "studyrow", view, reviewed: { record, squares } });
  }

  /** @param {number} index */
  function draw(index) {
    const isEnd = index === last;
    const shape = (index % 2 === 0) === (squares === "first") ? "square" : "circle";
    const moment = review?.moments.find((moment) => moment.index === index);
    const played = isEnd ? "" : cellName(game.size, game.moves[index]);
    board.show({ moves: game.moves.slice(0, index), line: isEnd ? game.line : [], squares }, !moment);
    const line = moment?.line ?? [];
    // The better line stops where it would be drawn over the move played.
    const shownLine = line.includes(game.moves[index])
      ? line.slice(0, line.indexOf(game.moves[index]))
      : line;
    board.annotate([
      ...(isEnd
        ? []
        : [{ cell: game.moves[index], kind: moment ? "played wrong" : "played", label: moment && "×" }]),
      ...shownLine.map((cell, step) => ({
        cell,
        kind: `ghost ${(step % 2 === 0) === (shape === "square") ? "square" : "circle"}`,
        label: step + 1,
      })),
    ]);
    subtitle.textContent = t(isEnd ? "row-review-end" : "row-review-at", { number: index + 1, moves: last });
    retry.disabled = isEnd && isFinished(game);
    if (moment) {
      const better = moment.line.length > 0 ? cellName(game.size, moment.line[0]) : "";
      fill(heading, mark(shape), h("span", { "data-grade": "blunder" }, t(`moment-${moment.kind}`)));
      coach.say(t(`moment-${moment.kind}-text`, { played, better, proven: `${moment.is_proven}` }));
    } else {
      fill(
        heading,
        !isEnd && mark(shape),
        isEnd ? t("review-last-position") : t("row-review-played", { played }),
      );
      coach.say(
        isEnd &&
          review !== null &&
          t(review.moments.length > 0 ? "review-summary" : "no-moments", { count: review.moments.length }),
      );
    }
  }

  stepper.show();
  api
    .analyseRowReview((done) => stepper.showProgress(done))
    .then(
      (whole) => {
        review = whole;
        const heights = whole.chances.map((chance) => (squares === "first" ? chance : 1 - chance));
        stepper.plot(
          heights,
          whole.moments.map(({ index }) => ({ index, grade: "blunder" })),
        );
        stepper.finish();
      },
      (thrown) => signal.aborted || reportFailure(thrown),
    );
  return gameFrame(
    { game: "row", title: t("review"), subtitle, back: () => navigate("gamesrow") },
    [h("div", "board-area square row-square", board.node)],
    [h("section", "card row-chart", stepper.chart), coach.node],
  );
}

/** @param {RowBoardView} game */
const isFinished = ({ winner, moves, size }) => winner !== null || moves.length === size.width * size.height;

/** @param {string} moves */
function showMoves(moves) {
  const text = textInput({ name: "moves", value: moves, readonly: true, "aria-label": t("copy-moves") });
  const note = h("span", { class: "quiet gap", role: "status" });
  function copy() {
    text.select();
    // The clipboard's newer API is missing from some of the systems' web views.
    note.textContent = t(document.execCommand("copy") ? "copied" : "copy-by-hand");
  }
  dialog(t("copy-moves"), (close) => [
    text,
    h("div", "actions", note, button(t("copy"), copy), button(t("close"), close, { first: true })),
  ]);
  copy();
}
