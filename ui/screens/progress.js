// How the player is coming along, and what to practise next.

import * as client from "../client.js";
import { GAMES, gameById, gameOfMode } from "../games/index.js";
import { fill, h, whenChanged } from "../lib/dom.js";
import { collectFindings } from "../lib/findings.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { practiseMistakes } from "../play/drill.js";
import { openLesson } from "../play/idea.js";
import { greeting, tabbedScreen } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { attempt } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { ideasCard } from "./ideas-card.js";

/** The least time between redrawings, while the coach works through many games. */
const REDRAW_MS = 2_000;

/**
 * @param {object} _details
 * @param {AbortSignal} signal
 */
export async function progressScreen(_details, signal) {
  // The chart library reads this as it loads, and throws on the "C" that a system with no locale gives.
  Object.defineProperty(navigator, "language", { value: document.documentElement.lang, configurable: true });
  const { chartCard } = await import("./chart-card.js");
  const [next, whenNextChanges] = [h("section", "card next-up"), whenChanged()];
  const first = await client.progress();
  const sections = first.played.map(gameById).map((game) => {
    const charts = Object.entries(game.measures).map((measure) => chartCard(game, measure, signal));
    const ideas = ideasCard(game);
    const node = h(
      "section",
      { class: "game-progress", "data-game": game.id },
      h("h2", {}, t(`game-${game.id}`)),
      h("div", "progress-grid", ...charts.map(({ node }) => node)),
      ideas.node,
    );
    return { node, charts, ideas };
  });
  let drawnAt = 0;

  /** @param {Rust.ProgressPage} page */
  function show(page) {
    for (const { charts, ideas } of sections) {
      for (const card of charts) card.show(page.charts);
      ideas.show(page.ideas);
    }
    whenNextChanges(page.next, () => showSuggestion(next, page.next));
    drawnAt = performance.now();
  }
  const draw = () => attempt(() => client.progress().then(show));

  show(first);
  collectFindings(signal, () => performance.now() - drawnAt > REDRAW_MS && draw()).then((hasLearnt) => {
    if (hasLearnt) draw();
  });
  return tabbedScreen(
    "progress",
    greeting(t("tab-progress"), next),
    ...sections.map(({ node }) => node),
    sections.length === 0 && h("p", "empty", t("progress-empty")),
  );
}

/**
 * @param {HTMLElement} node
 * @param {Rust.Suggestion} next
 */
function showSuggestion(node, next) {
  /** @type {(game: string, sentence: string, label: string, start: () => unknown) => void} */
  const show = (game, sentence, label, start) => {
    node.dataset.game = game;
    fill(node, icon("bulb"), h("p", {}, sentence), button(label, start, { look: "primary", key: "P" }));
  };
  if (next.code === "mistakes")
    return show(GAMES[0].id, t("next-mistakes", next), t("practise"), practiseMistakes);
  if (next.code === "idea") {
    const { game, idea, practice } = next.weakest;
    const sentence = t("next-idea", { idea: t(`idea-${idea}`), game: t(`game-${game}`) });
    const start = () => (practice ? navigate("play", { ...practice }) : openLesson(idea));
    return show(game, sentence, t(practice ? "practise" : "tab-learn"), start);
  }
  const sentence = t(next.is_new ? "next-new-game" : "next-game", { mode: t(`mode-${next.mode}`) });
  show(gameOfMode(next.mode).id, sentence, t("play"), () => navigate("play", { mode: next.mode }));
}
