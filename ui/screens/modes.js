/** @import { Shelf } from "../bindings.js" */
/** @import { Mode } from "../games/registry.js" */

import * as api from "../api.js";
import { mayAbandon } from "../games/match.js";
import { optionChoices } from "../games/options.js";
import { gameById, lastMode } from "../games/registry.js";
import { fill, h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { innerScreen } from "../widgets/bar.js";
import { button } from "../widgets/button.js";

/**
 * The ways to play one game, and their options.
 * @param {{ game: string, kind?: string }} details
 */
export async function modesScreen({ game: id, kind }) {
  const [game, home] = [gameById(id), await api.home()];
  const detail = h("section", "card mode-detail");
  const entries = game.modes.map((mode) =>
    h("button", { class: "mode", onclick: () => show(mode) }, t(`mode-${mode.kind}`)),
  );
  /** @param {Mode} mode */
  function show(mode) {
    entries.forEach((entry, index) => entry.setAttribute("aria-current", String(game.modes[index] === mode)));
    fill(detail, h("div", "art", game.art()), setUp(mode, home.kinds[mode.kind]));
  }
  show(game.modes.find((mode) => mode.kind === kind) ?? lastMode(game, home));
  return innerScreen(
    { game: id, title: t(`game-${id}`), subtitle: t("modes") },
    h("main", "sheet modes", entries.length > 1 && h("nav", "mode-list", ...entries), detail),
  );
}

/**
 * @param {Mode} mode
 * @param {Shelf} shelf
 */
function setUp({ kind, options }, { settings: last, live }) {
  const settings = { ...last };
  const start = async () => (await mayAbandon(live)) && navigate("play", { kind, settings });
  return h(
    "div",
    "stack",
    h("h2", "headline", t(`mode-${kind}`)),
    h("p", "quiet", t(`about-${kind}`)),
    h("div", "options", ...optionChoices(options, settings, (change) => Object.assign(settings, change))),
    h(
      "div",
      "actions",
      live && button(t("continue"), () => navigate("play", { kind })),
      button(t(live ? "start-new" : "start"), start, { look: "primary", first: true }),
    ),
  );
}
