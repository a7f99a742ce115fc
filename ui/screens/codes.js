// Challenge codes: making or typing one, and its own page with everyone's results.

/** @import { CodeRules } from "../bindings.js" */

import * as api from "../api.js";
import { toDailies } from "../games/challenge.js";
import { mayAbandon } from "../games/match.js";
import { gameOfKind } from "../games/registry.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { innerScreen } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { showCopied } from "../widgets/copy.js";
import { attempt, dialog } from "../widgets/dialog.js";
import { form, textInput } from "../widgets/form.js";
import { codeStandings, scoreTable } from "../widgets/score-table.js";

/** @type {CodeRules[]} */
const RULES = ["cards", "gentle_cards", "tiles3", "tiles4", "tiles5"];

/** @param {string} code */
const show = (code) => navigate("code", { code });

export async function codeCard() {
  const typed = textInput({ name: "code", placeholder: "ABCD-1234", "aria-label": t("code-label") });
  const open = async () => show(await api.openCode(typed.value));
  const recent = (await api.recentCodes()).map((code) => button(code, () => show(code), { look: "link" }));
  return h(
    "section",
    "card codes",
    h("div", {}, h("h2", {}, t("codes-title")), h("p", "quiet small", t("codes-text"))),
    form([typed], [button(t("open-code"), "submit", { look: "primary" })], open),
    button(t("make-code"), () => attempt(makeCode)),
    recent.length > 0 && h("div", "actions recent", h("span", "quiet small", t("recent-codes")), ...recent),
  );
}

async function makeCode() {
  /** @type {CodeRules | undefined} */
  const rules = await dialog(t("make-code"), (close) => [
    ...RULES.map((rules, index) =>
      button(t(`code-rules-${rules}`), () => close(rules), { first: index === 0 }),
    ),
    h("div", "actions", button(t("cancel"), close)),
  ]);
  if (rules) await show(await api.newCode(rules));
}

/** @param {{ code: string }} details */
export async function codeScreen({ code }) {
  const { kind, settings } = await api.readCode(code);
  const { live } = (await api.home()).kinds[kind];
  const isBegun = live?.settings.code === code;
  async function play() {
    if (isBegun) await navigate("play", { kind });
    else if (await mayAbandon(live)) await navigate("play", { kind, settings });
  }
  const invitation = h(
    "section",
    "card invitation",
    h("p", "recovery-code", code),
    h("p", "quiet", t("code-made")),
    h(
      "div",
      "actions",
      button(t("copy"), () => showCopied(t("code-label"), code)),
      button(t(isBegun ? "continue" : "play"), play, { look: "primary", key: "Enter", first: true }),
    ),
  );
  return innerScreen(
    { game: gameOfKind(kind).id, title: t(`mode-${kind}`), back: toDailies },
    h(
      "main",
      "sheet scores",
      invitation,
      h("section", "card scrolls", scoreTable(await codeStandings(code))),
    ),
  );
}
