// Challenge codes: making or typing one, and its own page with everyone's results.

import * as client from "../client.js";
import { gameOf, modesOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { codeOf, toDailies } from "../play/challenge.js";
import { mayAbandon } from "../play/match.js";
import { innerScreen } from "../widgets/bar.js";
import { actions, button } from "../widgets/button.js";
import { showCopied } from "../widgets/copy.js";
import { attempt, dialog } from "../widgets/dialog.js";
import { form, textInput } from "../widgets/form.js";
import { codeStandings, scoreTable } from "./score-table.js";

/** @param {string} code */
const show = (code) => navigate("code", { code });

export async function codeCard() {
  const typed = textInput({ name: "code", placeholder: "ABCD-1234", "aria-label": t("code-label") });
  const open = async () => show(await client.openCode(typed.value));
  const recent = (await client.recentCodes()).map((code) => button(code, () => show(code), { look: "link" }));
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
  /** @type {string | undefined} */
  const rules = await dialog(t("make-code"), (close) => [
    ...modesOf()
      .flatMap(({ codes }) => codes)
      .map(([, rules], index) =>
        button(t(`code-rules-${rules}`), () => close(rules), { first: index === 0 }),
      ),
    actions(button(t("cancel"), close)),
  ]);
  if (rules) await show(await client.newCode(rules));
}

/** @param {{ code: string }} details */
export async function codeScreen({ code }) {
  const { mode, settings } = await client.readCode(code);
  const rules = await client.codeRules(code);
  const { live } = (await client.home()).modes[mode];
  const isBegun = live !== null && codeOf(live) === code;
  async function play() {
    if (isBegun) await navigate("play", { mode });
    else if (await mayAbandon(live)) await navigate("play", { mode, settings });
  }
  const invitation = h(
    "section",
    "card invitation",
    h("p", "recovery-code", code),
    h("strong", {}, t(`code-rules-${rules}`)),
    h("p", "quiet", t("code-made")),
    actions(
      button(t("copy"), () => showCopied(t("code-label"), code)),
      button(t(isBegun ? "continue" : "play"), play, { look: "primary", key: "Enter", first: true }),
    ),
  );
  return innerScreen(
    { game: gameOf(mode), title: t(`mode-${mode}`), back: toDailies },
    h(
      "main",
      "sheet scores",
      invitation,
      h("section", "card scrolls", scoreTable(await codeStandings(code))),
    ),
  );
}
