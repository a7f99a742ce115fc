/** @import { Game } from "../play/types.js" */

import * as client from "../client.js";
import { gameById, lastMode, listedModes, modeById } from "../games/index.js";
import { modeInfo, optionsOf } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { mayAbandon } from "../play/match.js";
import { levelPath } from "../play/path.js";
import { newAnalysis } from "../play/review.js";
import { innerScreen } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { optionChoices } from "../widgets/choice.js";
import { form } from "../widgets/form.js";

/**
 * The ways to play one game, and the options of one of them.
 * @param {{ game: string, mode?: Rust.ModeId }} details
 */
export async function modesScreen({ game: id, mode }) {
  const [game, home] = [gameById(id), await client.home()];
  const [shown, kit] = [mode ?? lastMode(game, home), game.analysis];
  /** @type {(name: string, onclick: () => unknown) => Node} */
  const entry = (name, onclick) =>
    h("button", { class: "mode", "aria-current": `${name === shown}`, onclick }, t(`mode-${name}`));
  const entries = [
    ...listedModes(game).map((mode) => entry(mode, () => navigate("modes", { game: id, mode }))),
    h("hr"),
    ...Object.keys(game.tools).map((name) => entry(name, () => navigate(name))),
    kit && entry("analysis", () => newAnalysis(kit.mode)),
    entry("history", () => navigate("history", { game: id })),
  ];
  return innerScreen(
    { game: id, title: t(`game-${id}`), subtitle: t("modes") },
    h("main", "sheet modes", h("nav", "mode-list", ...entries), await detail(game, shown, home.modes[shown])),
  );
}

/** @type {(game: Game, mode: Rust.ModeId, standing: Rust.ModeStanding) => Promise<Node>} */
async function detail(game, mode, standing) {
  const { pathStep } = modeById(mode);
  const about = [h("h2", "headline", t(`mode-${mode}`)), h("p", "quiet", t(`about-${mode}`))];
  const body = h(
    "div",
    "stack",
    ...about,
    pathStep ? await levelPath(mode, standing.live, pathStep) : setUp(mode, standing),
  );
  return h("section", "card mode-detail", !pathStep && h("div", "art", game.art(mode)), body);
}

/** @type {(mode: Rust.ModeId, standing: Rust.ModeStanding) => Node} */
function setUp(mode, standing) {
  const [{ live }, { editor, edits }, endless] = [standing, modeById(mode), modeInfo(mode).is_endless];
  const settings = structuredClone(standing.settings);
  const options = Object.entries(optionsOf(mode)).filter(([name]) => !edits?.includes(name));
  const choices = optionChoices(Object.fromEntries(options), settings);
  const isFresh = !live || endless;
  return form(
    [editor?.(settings, standing), h("div", "options", ...choices)],
    [
      !isFresh && button(t("continue-last"), () => navigate("play", { mode })),
      button(t(!live ? "start" : endless ? "continue" : "start-new"), "submit", {
        look: "primary",
        first: true,
      }),
    ],
    // Started here, so that settings which Rust refuses are explained beside the form.
    async () =>
      (await mayAbandon(live)) && navigate("play", { mode, view: await client.startMatch(mode, settings) }),
  );
}
