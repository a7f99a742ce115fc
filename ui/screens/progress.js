// How the player is coming along, and what to practise next.

import * as client from "../client.js";
import { GAMES, gameById, gameOfMode } from "../games/index.js";
import { fill, h, whenChanged } from "../lib/dom.js";
import { collectFindings } from "../lib/findings.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { practiseMistakes } from "../play/drill.js";
import { greeting, tabbedScreen } from "../widgets/bar.js";
import { button } from "../widgets/button.js";
import { attempt } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";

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
  const measures = GAMES.flatMap((game) =>
    Object.entries(game.measures).map((measure) => chartCard(game, measure, signal)),
  );
  const next = h("section", "card next-up");
  const techniques = h("section", "card techniques");
  const [whenNextChanges, whenTechniquesChange] = [whenChanged(), whenChanged()];
  let drawnAt = 0;

  async function draw() {
    const page = await client.progress();
    techniques.dataset.game = page.ideas[0].game;
    for (const card of measures) card.show(page.charts);
    whenNextChanges(page.next, () => showSuggestion(next, page.next));
    whenTechniquesChange(page.ideas, () =>
      fill(
        techniques,
        h("h2", {}, t("techniques-title")),
        h("p", "quiet small", t("techniques-text")),
        ...page.ideas.map(techniqueRow),
      ),
    );
    drawnAt = performance.now();
  }

  await draw();
  collectFindings(signal, () => performance.now() - drawnAt > REDRAW_MS && attempt(draw)).then(
    (hasLearnt) => {
      if (hasLearnt) attempt(draw);
    },
  );
  return tabbedScreen(
    "progress",
    greeting(t("tab-progress"), next),
    h("div", "progress-grid", ...measures.map(({ node }) => node), techniques),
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
    const sentence = t("next-technique", { technique: t(`idea-${idea}`) });
    return show(game, sentence, t("practise"), () => navigate("play", { ...practice }));
  }
  const sentence = t(next.is_new ? "next-new-game" : "next-game", { mode: t(`mode-${next.mode}`) });
  show(gameOfMode(next.mode).id, sentence, t("play"), () => navigate("play", { mode: next.mode }));
}

/** @param {Rust.IdeaStrength} strength */
function techniqueRow({ game, idea, tried, solved, practice }) {
  return h(
    "button",
    {
      class: "technique",
      title: gameById(game).lesson?.(idea),
      onclick: () => navigate("play", { ...practice }),
    },
    h("span", "name", t(`idea-${idea}`)),
    h("span", { class: "bar-track", "data-grade": "best", "--length": solved / (tried || 1) }),
    h("span", "quiet", tried > 0 ? `${solved}/${tried}` : "–"),
  );
}
