// Makes a class, or adds to one, from a list of names that is pasted or opened. She sees what was read before it is kept.

import * as client from "../../client.js";
import { h } from "../../lib/dom.js";
import { formatList, t } from "../../lib/words.js";
import { button } from "../../widgets/button.js";
import { dialog, tell, withFile } from "../../widgets/dialog.js";
import { Refusal, field, form, textArea, textInput } from "../../widgets/form.js";

const MOST_QUOTED_ROWS = 4;

/** @returns {Promise<number | undefined>} The new class. */
export function askForClass() {
  const name = textInput({ name: "class-name", "data-first": true });
  /** @param {string[]} names */
  const keep = (names) => client.createClass(name.value, names);
  const check = () => {
    if (name.value.trim() === "") throw new Refusal(t("class-needs-name"));
  };
  return askForNames(t("new-class"), [field(t("class-name"), name)], keep, check);
}

/** @param {number} id */
export function askForPupils(id) {
  return askForNames(t("add-pupils"), [], async (names) => {
    const known = await client.addPupils(id, names);
    if (known.length > 0) await tell(t("add-pupils"), t("pupils-known", { names: formatList(known) }));
    return id;
  });
}

/**
 * @param {string} title
 * @param {Node[]} fields
 * @param {(names: string[]) => Promise<number>} keep
 * @returns {Promise<number | undefined>}
 */
function askForNames(title, fields, keep, check = () => {}) {
  const names = textArea({ name: "names", rows: 8, "data-first": true, onpaste, oninput: count });
  const [counted, leftOut] = [h("strong", { role: "status" }), h("p", "quiet small left-out")];
  const lines = () => names.value.split("\n").filter((line) => line.trim() !== "");
  /** Whether she has seen the text as a list of names. From then on, each line is a name as she leaves it. */
  let isRead = false;

  function count() {
    isRead &&= names.value !== "";
    counted.textContent = isRead ? t("pupil-count", { count: lines().length }) : "";
  }

  /** @param {Rust.Roster | null} roster */
  function show(roster, before = /** @type {string[]} */ ([])) {
    if (!roster) return;
    [names.value, isRead] = [[...before, ...roster.names].join("\n"), true];
    const rows = roster.left_out
      .slice(0, MOST_QUOTED_ROWS)
      .map((row) => t("quoted", { text: row.slice(0, 40) }));
    const more = roster.left_out.length > MOST_QUOTED_ROWS ? "…" : "";
    leftOut.textContent = rows.length > 0 ? t("roster-left-out", { rows: rows.join(" ") + more }) : "";
    if (roster.names.length === 0) leftOut.textContent = t("roster-none-found");
    count();
  }

  /** @param {ClipboardEvent} event */
  async function onpaste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const replacesAll = names.selectionEnd - names.selectionStart === names.value.length;
    if (!replacesAll && !text.includes("\n")) return;
    event.preventDefault();
    show(await withFile(title, () => client.readRoster(text)), replacesAll ? [] : lines());
  }

  const openFile = async () =>
    show(await withFile(t("roster-file"), (title) => client.chooseRoster({ title })));

  return dialog(title, (close) => {
    async function submit() {
      check();
      const typed = lines().map((line) => line.trim());
      if (!isRead && typed.length > 0) show(await client.readRoster(names.value));
      if (
        lines()
          .map((line) => line.trim())
          .join("\n") !== typed.join("\n")
      )
        throw new Refusal(t("roster-look-over"));
      close(await keep(lines()));
    }
    const tools = h("div", "actions", counted, h("span", "gap"), button(t("roster-file"), openFile));
    return [
      form(
        [
          ...fields,
          field(t("roster-names"), names, fields.length > 0 ? t("roster-optional") : undefined),
          tools,
          leftOut,
        ],
        [button(t("cancel"), close), button(t("roster-keep"), "submit", { look: "primary" })],
        submit,
      ),
    ];
  });
}
