// One class: its pupils, and how each has done from set to set.

import * as client from "../../client.js";
import { h } from "../../lib/dom.js";
import { navigate, refresh } from "../../lib/navigation.js";
import { formatShortDate, t } from "../../lib/words.js";
import { innerScreen } from "../../widgets/bar.js";
import { actions, button } from "../../widgets/button.js";
import { attempt, confirm, dialog } from "../../widgets/dialog.js";
import { field, form, textInput } from "../../widgets/form.js";
import { gridTable, ideaBars, shareGrade, totalText } from "./grid.js";
import { askForPupils } from "./roster.js";
import { saveClassSheet } from "./sheets.js";
import { askToPlay } from "./start.js";

/** @param {{ id: number, set?: number }} details `set` has just been made for this class, and is offered at once. */
export async function classScreen(details) {
  const { id, set } = details;
  const page = await client.classPage(id);
  const { name, has_roster } = page.class;
  // The latest set matters most, so it stands beside the names.
  const order = page.runs.map((_, place) => place).reverse();
  details.set = undefined;
  if (set !== undefined) setTimeout(askToPlay, 0, id, set);

  async function askToDelete() {
    if (!(await confirm(t("delete-class-title", { name }), t("delete-class-text"), t("delete-yes")))) return;
    await attempt(() => client.deleteClass(id).then(() => navigate("classes")));
  }

  /** @param {Rust.RunHeading} run */
  const runHeading = (run) =>
    h(
      "button",
      { class: "run-heading", "data-run": run.id, onclick: () => navigate("report", { run: run.id }) },
      h("strong", "name", run.name),
      h("span", "quiet", run.was_left_open ? t("room-left-open") : formatShortDate(run.started_at, false)),
    );

  /** @param {Rust.PupilProgress} pupil */
  const row = (pupil) => [
    h("button", { class: "name", onclick: () => showPupil(id, pupil) }, pupil.name),
    ...order.map((place) => {
      const [run, total] = [page.runs[place], pupil.runs[place]];
      const isGraded = total.attendance === "finished" && !run.is_scored;
      return h(
        "span",
        { class: "mark-cell", "data-share": isGraded && shareGrade(total.solved, run.items) },
        totalText(total, run),
      );
    }),
  ];

  const table = gridTable(
    [t("pupil"), ...order.map((place) => runHeading(page.runs[place]))],
    page.pupils.map(row),
  );
  const tools = actions(
    button(t("play-a-set"), () => askToPlay(id), { look: "primary", key: "P", first: true }),
    button(t("add-pupils"), async () => (await askForPupils(id)) !== undefined && refresh()),
    page.runs.length > 0 && button(t("save-for-excel"), () => saveClassSheet(page)),
    h("span", "gap"),
    button(t("rename"), () => askForName(t("class-name"), name, (to) => client.renameClass(id, to))),
    button(t("delete-class"), askToDelete),
  );
  const isEmpty = page.pupils.length === 0 && page.runs.length === 0;
  return innerScreen(
    {
      game: "class",
      title: name,
      subtitle: t("pupil-count", { count: page.pupils.length }),
      back: () => navigate("classes"),
    },
    h(
      "main",
      "sheet class-page",
      tools,
      isEmpty ? h("p", "card empty", t(has_roster ? "class-empty" : "class-no-roster")) : table,
    ),
  );
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(name: string) => Promise<unknown>} rename
 */
async function askForName(label, value, rename) {
  const name = textInput({ name: "new-name", value, "data-first": true });
  const isDone = await dialog(t("rename"), (close) => [
    form(
      [field(label, name)],
      [button(t("cancel"), close), button(t("save"), "submit", { look: "primary" })],
      () => rename(name.value).then(() => close(true)),
    ),
  ]);
  if (isDone) await refresh();
}

/**
 * @param {number} classId
 * @param {Rust.PupilProgress} pupil
 */
function showPupil(classId, { id, name, ideas }) {
  async function askToRemove() {
    if (await confirm(t("delete-pupil-title", { name }), t("delete-pupil-text"), t("delete-yes")))
      await attempt(() => client.deletePupil(classId, id).then(refresh));
  }
  return dialog(name, (close) => [
    ideas.length > 0 ? ideaBars(ideas) : h("p", "quiet", t("pupil-no-ideas")),
    actions(
      button(t("rename"), () => askForName(t("name"), name, (to) => client.renamePupil(classId, id, to))),
      button(t("delete-pupil"), askToRemove),
      button(t("close"), close, { look: "primary", first: true }),
    ),
  ]);
}
