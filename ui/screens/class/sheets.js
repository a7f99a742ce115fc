// A report or a class as a spreadsheet. Numbers go as numbers, and everything else as text.

import * as client from "../../client.js";
import { gameById } from "../../games/index.js";
import { dotted, formatDate, t } from "../../lib/words.js";
import { tell, withFile } from "../../widgets/dialog.js";

/** @type {(file_name: string, tables: Rust.ReportTable[]) => Promise<void>} */
async function save(file_name, tables) {
  if (await withFile(t("save-for-excel"), (title) => client.saveTables({ title, file_name }, tables)))
    await tell(t("saved"), t("record-saved"));
}

/** @param {Rust.RunView} view */
export function saveReportSheets({ run, class: { name }, items, ideas, pupils }) {
  const labels = items.map(({ sheet }, item) => gameById(run.game).set.label(sheet, item));
  /** @type {(name: string, headings: string[], cells: (pupil: Rust.PupilRow) => (string | number | null)[]) => Rust.ReportTable} */
  const table = (name, headings, cells) => ({
    name: t(name),
    rows: [
      [t("pupil"), t("attendance"), ...headings],
      ...pupils.map((pupil) => [
        pupil.name,
        t(`attendance-${pupil.attendance}`),
        ...(pupil.attendance === "absent" ? [] : cells(pupil)),
      ]),
    ],
  });
  /** @param {Rust.ItemMark | null} mark */
  const result = (mark) =>
    mark && (mark.outcome === "open" ? t("attendance-unfinished") : Number(mark.outcome === "solved"));
  const tables = run.is_scored
    ? [table("sheet-results", [t("score")], ({ points }) => [points])]
    : [
        table("sheet-results", [t("report-solved"), t("score"), ...labels], ({ solved, points, marks }) => [
          solved,
          points,
          ...marks.map(result),
        ]),
        table("sheet-seconds", labels, ({ marks }) =>
          marks.map((mark) => mark && Math.round(mark.ms / 100) / 10),
        ),
        table(
          "sheet-ideas",
          ideas.flatMap(([idea]) =>
            ["sheet-idea-solved", "sheet-idea-tried"].map((id) => t(id, { idea: t(`idea-${idea}`) })),
          ),
          ({ ideas }) => ideas.flatMap(({ solved, tried }) => [solved, tried]),
        ),
      ];
  return save(`${name} ${run.name}`, tables);
}

/** @param {Rust.ClassPage} page */
export function saveClassSheet({ class: { name }, runs, pupils }) {
  const headings = runs.map((run) =>
    dotted(run.name, formatDate(run.started_at), !run.is_scored && t("sheet-out-of", { count: run.items })),
  );
  /** @type {(total: Rust.PupilTotal, place: number) => string | number} */
  const cell = ({ attendance, solved, points }, place) =>
    attendance === "absent" ? t("attendance-absent") : runs[place].is_scored ? points : solved;
  return save(name, [
    {
      name: t("sheet-results"),
      rows: [[t("pupil"), ...headings], ...pupils.map((pupil) => [pupil.name, ...pupil.runs.map(cell)])],
    },
  ]);
}
