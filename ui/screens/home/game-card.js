// One game on Home: the way it was played last, what else it offers, and who leads.

/** @import { Game } from "../../play/types.js" */

import { lastMode, listedModes, modeById, tablesOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { navigate } from "../../lib/navigation.js";
import { dotted, hasWords, t } from "../../lib/words.js";
import { newAnalysis } from "../../play/review.js";
import { button } from "../../widgets/button.js";
import { leader, standings } from "../score-table.js";

const LEADERS_SHOWN = 2;

/**
 * @param {Game} game
 * @param {Rust.Home} home
 * @param {string} key
 */
export async function gameCard(game, home, key) {
  const mode = lastMode(game, home);
  const [{ live }, { pathStep, status }] = [home.modes[mode], modeById(mode)];
  const play = () => navigate(pathStep && !live ? "modes" : "play", { game: game.id, mode });
  const label = t(live?.has_progress || live?.clock ? "continue" : "play");
  const playButton = button(label, play, { look: "primary", key });
  playButton.title = dotted(label, t(`mode-${mode}`));
  return h(
    "section",
    { class: "card game-card", "data-game": game.id },
    h("div", { class: "art", onclick: play }, game.art(mode)),
    h(
      "header",
      {},
      h(
        "div",
        {},
        h("h2", {}, t(`mode-${mode}`)),
        h("p", "quiet small", status?.(home.modes[mode]) ?? t(`status-${mode}`)),
      ),
      playButton,
    ),
    h("div", "offers", ...offers(game, mode)),
    await leaders(game, home),
  );
}

/**
 * @param {Game} game
 * @param {Rust.ModeId} shown
 */
function offers(game, shown) {
  /** @type {(label: string, onclick: () => unknown) => Node} */
  const chip = (label, onclick) => h("button", { class: "chip", onclick }, label);
  const nameOf = (/** @type {string} */ id) => t(hasWords(`short-${id}`) ? `short-${id}` : `mode-${id}`);
  const kit = game.analysis;
  return [
    chip(t("lessons"), () => navigate("learn", { game: game.id })),
    hasWords(`offer-${game.id}`) &&
      chip(t(`offer-${game.id}`), () => navigate("modes", { game: game.id, mode: listedModes(game)[0] })),
    ...listedModes(game)
      .filter((mode) => mode !== shown)
      .map((mode) =>
        chip(nameOf(mode), () =>
          navigate(modeById(mode).startsAtOnce ? "play" : "modes", { game: game.id, mode }),
        ),
      ),
    ...Object.keys(game.tools).map((tool) => chip(nameOf(tool), () => navigate(tool))),
    kit && chip(t("analyse"), () => newAnalysis(kit.mode)),
    chip(t("modes"), () => navigate("modes", { game: game.id })),
  ];
}

/**
 * @param {Game} game
 * @param {Rust.Home} home
 */
async function leaders(game, home) {
  const tables = tablesOf(game);
  const table = tables.find(({ id }) => id === home.modes[game.leadingMode(home)].table) ?? tables[0];
  const rows = (await standings(table)).rows.filter(({ headline }) => headline).slice(0, LEADERS_SHOWN);
  const title = dotted(t(`leaders-${game.id}`), table.group ?? table.label);
  return h(
    "button",
    { class: "leaders", "data-game": game.id, title, onclick: () => navigate("scores", { table: table.id }) },
    h("span", "quiet small name", rows.length > 0 ? title : t("no-scores")),
    ...rows.map(({ rank, name, headline }) => h("span", "leader", ...leader(rank, name, headline))),
  );
}
