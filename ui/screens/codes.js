// Playing a friend's challenge code, and making one.

/** @import { CodeRules, Home } from "../bindings.js" */

import * as api from "../api.js";
import { mayAbandon } from "../games/match.js";
import { showCodeTable } from "../games/result.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { button } from "../widgets/button.js";
import { showCopied } from "../widgets/copy.js";
import { attempt, dialog } from "../widgets/dialog.js";
import { form, textInput } from "../widgets/form.js";

/** @type {CodeRules[]} */
const RULES = ["cards", "gentle_cards", "tiles3", "tiles4", "tiles5"];
const KINDS = ["code24", "code2048"];
const CODES_LISTED = 6;

/** @param {Home} home */
export async function codeCard(home) {
  const typed = textInput({ name: "code", placeholder: "ABCD-1234", "aria-label": t("code-label") });
  /** @param {string} code */
  async function play(code) {
    const { kind, settings } = await api.readCode(code);
    const { live } = home.kinds[kind];
    if (live?.settings.code === settings.code) await navigate("play", { kind });
    else if (await mayAbandon(live)) await navigate("play", { kind, settings });
  }
  const live = KINDS.flatMap((kind) => home.kinds[kind].live ?? []);
  const { games } = await api.pastGames(KINDS, "all", 0);
  const kindsByCode = new Map([...live, ...games].map(({ kind, settings }) => [settings.code, kind]));
  const recent = [...kindsByCode].slice(0, CODES_LISTED).map(([code, kind]) => {
    const label = t(live.some(({ settings }) => settings.code === code) ? "continue" : "play-again");
    const show = () =>
      showCodeTable(
        kind,
        code,
        button(label, () => attempt(() => play(code)), { look: "primary" }),
      );
    return button(code, () => attempt(show), { look: "link" });
  });
  return h(
    "section",
    "card codes",
    h("div", {}, h("h2", {}, t("codes-title")), h("p", "quiet small", t("codes-text"))),
    form([typed], [button(t("play"), "submit", { look: "primary" })], () => play(typed.value)),
    button(t("make-code"), () => attempt(() => makeCode(play))),
    recent.length > 0 && h("div", "actions recent", h("span", "quiet small", t("recent-codes")), ...recent),
  );
}

/** @param {(code: string) => Promise<void>} play */
async function makeCode(play) {
  /** @type {CodeRules | undefined} */
  const rules = await dialog(t("make-code"), (close) => [
    ...RULES.map((rules, index) =>
      button(t(`code-rules-${rules}`), () => close(rules), { first: index === 0 }),
    ),
    h("div", "actions", button(t("cancel"), close)),
  ]);
  if (!rules) return;
  const code = await api.newCode(rules);
  const plays = await dialog(t(`code-rules-${rules}`), (close) => [
    h("p", {}, t("code-made")),
    h("p", "recovery-code", code),
    h(
      "div",
      "actions",
      button(t("copy"), () => showCopied(t("code-label"), code), { look: "link" }),
      button(t("close"), close),
      button(t("play"), () => close(true), { look: "primary", first: true }),
    ),
  ]);
  if (plays) await play(code);
}
