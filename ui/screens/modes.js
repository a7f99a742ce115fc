/** @import { Home } from "../bindings.js" */
/** @import { Game, Mode } from "../games/registry.js" */

import * as api from "../api.js";
import { mayAbandon } from "../games/match.js";
import { optionChoices } from "../games/options.js";
import { gameById, lastMode } from "../games/registry.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { innerScreen } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { form } from "../widgets/form.js";

/**
 * The ways to play one game, and the options of one of them.
 * @param {{ game: string, kind?: string }} details
 */
export async function modesScreen({ game: id, kind }) {
  const [game, home] = [gameById(id), await api.home()];
  const listed = game.modes.filter((mode) => !mode.unlisted);
  const shown = listed.find((mode) => mode.kind === (kind ?? lastMode(game, home).kind)) ?? listed[0];
  /** @type {(kind: string, onclick: () => unknown) => Node} */
  const entry = (kind, onclick) =>
    h("button", { class: "mode", "aria-current": `${kind === shown.kind}`, onclick }, t(`mode-${kind}`));
  const entries = [
    ...listed.map(({ kind }) => entry(kind, () => navigate("modes", { game: id, kind }))),
    h("hr"),
    ...game.tools.map(({ kind }) => entry(kind, () => navigate(kind))),
    entry("history", () => navigate("history", { game: id })),
  ];
  return innerScreen(
    { game: id, title: t(`game-${id}`), subtitle: t("modes") },
    h("main", "sheet modes", h("nav", "mode-list", ...entries), await detail(game, shown, home)),
  );
}

/**
 * @param {Game} game
 * @param {Mode} mode
 * @param {Home} home
 */
async function detail(game, mode, home) {
  const about = [h("h2", "headline", t(`mode-${mode.kind}`)), h("p", "quiet", t(`about-${mode.kind}`))];
  const body = h("div", "stack", ...about, mode.path ? await mode.path(home) : setUp(mode, home));
  return h("section", "card mode-detail", !mode.path && h("div", "art", game.art(mode.kind)), body);
}

/**
 * @param {Mode} mode
 * @param {Home} home
 */
function setUp({ kind, options = {}, editor, endless }, home) {
  const { settings: last, live } = home.kinds[kind];
  const settings = structuredClone(last);
  const choices = optionChoices(options, settings, (change) => Object.assign(settings, change));
  const isFresh = !live || endless;
  return form(
    [editor?.(settings, home), h("div", "options", ...choices)],
    [
      !isFresh && button(t("continue-last"), () => navigate("play", { kind })),
      button(t(!live ? "start" : endless ? "continue" : "start-new"), "submit", {
        look: "primary",
        first: true,
      }),
    ],
    // Started here, so that settings which Rust refuses are explained beside the form.
    async () =>
      (await mayAbandon(live)) && navigate("play", { kind, view: await api.startMatch(kind, settings) }),
  );
}
