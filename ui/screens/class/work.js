// What one pupil did with some items.

import * as client from "../../client.js";
import { gameById } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { dotted, t } from "../../lib/words.js";
import { actions, button } from "../../widgets/button.js";
import { attempt, dialog } from "../../widgets/dialog.js";

/** @param {Rust.ItemMark} mark */
export const markText = ({ outcome, ms }) => t(`mark-${outcome}`, { seconds: Math.ceil(ms / 1000) });

/**
 * @param {Rust.RunView} view
 * @param {Rust.PupilRow} pupil
 * @param {number[]} items
 */
export async function showWork({ run, items: sheets }, { id, name, marks }, items) {
  const kit = gameById(run.game).set;
  /** @param {number} item */
  async function section(item) {
    const [work, mark, { sheet }] = [await client.pupilWork(run.id, id, item), marks[item], sheets[item]];
    if (work === null || !mark) return null;
    const [solution] = mark.outcome === "solved" ? [] : kit.solutions(sheet);
    const heading = h("h3", {}, dotted(!run.is_scored && kit.label(sheet, item), markText(mark)));
    return h(
      "section",
      "pupil-work",
      heading,
      ...kit.work(work),
      solution && h("p", "quiet", t("work-solution", { solution })),
    );
  }
  const sections = await attempt(() => Promise.all(items.map(section)));
  if (sections)
    await dialog(name, (close) => [...sections, actions(button(t("close"), close, { first: true }))]);
}
