// How the player is coming along, and what to practise next.

/** @import { Suggestion, TechniqueStrength } from "../bindings.js" */

import * as api from "../api.js";
import { lessonOf } from "../games/cards/coach.js";
import { practiseMistakes } from "../games/drill.js";
import { GAMES, gameOfKind } from "../games/registry.js";
import { fill, h, whenChanged } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { keepStudying } from "../lib/study.js";
import { t } from "../lib/words.js";
import { tabbedScreen } from "../widgets/bar.js";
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
  const { chartCard } = await import("../widgets/chart-card.js");
  const measures = GAMES.flatMap((game) => game.measures.map((measure) => chartCard(game, measure, signal)));
  const next = h("section", "card next-up");
  const techniques = h("section", { class: "card techniques", "data-game": "cards" });
  const [whenNextChanges, whenTechniquesChange] = [whenChanged(), whenChanged()];
  let drawnAt = 0;

  async function draw() {
    const page = await api.progress();
    for (const card of measures) card.show(page.charts);
    whenNextChanges(page.next, () => showSuggestion(next, page.next));
    whenTechniquesChange(page.techniques, () =>
      fill(
        techniques,
        h("h2", {}, t("techniques-title")),
        h("p", "quiet small", t("techniques-text")),
        ...page.techniques.map(techniqueRow),
      ),
    );
    drawnAt = performance.now();
  }

  await draw();
  keepStudying(signal, () => performance.now() - drawnAt > REDRAW_MS && attempt(draw)).then((hasLearnt) => {
    if (hasLearnt) attempt(draw);
  });
  return tabbedScreen(
    "progress",
    h("div", "greeting", h("h1", "headline", t("tab-progress")), next),
    h("div", "progress-grid", ...measures.map(({ node }) => node), techniques),
  );
}

/**
 * @param {HTMLElement} node
 * @param {Suggestion} next
 */
function showSuggestion(node, next) {
  /** @type {(game: string, sentence: string, label: string, start: () => unknown) => void} */
  const show = (game, sentence, label, start) => {
    node.dataset.game = game;
    fill(node, icon("bulb"), h("p", {}, sentence), button(label, start, { look: "primary", key: "P" }));
  };
  if (next.code === "mistakes")
    return show("cards", t("next-mistakes", next), t("practise"), practiseMistakes);
  if (next.code === "technique") {
    const sentence = t("next-technique", { technique: t(`technique-${next.technique}`) });
    return show("cards", sentence, t("practise"), () => navigate("play", { ...next.assignment }));
  }
  const sentence = t(next.is_new ? "next-new-game" : "next-game", { mode: t(`mode-${next.kind}`) });
  show(gameOfKind(next.kind).id, sentence, t("play"), () => navigate("play", { kind: next.kind }));
}

/** @param {TechniqueStrength} strength */
function techniqueRow({ technique, hands, solved }) {
  return h(
    "button",
    {
      class: "technique",
      title: lessonOf(technique),
      onclick: () => navigate("play", { kind: "technique24", settings: { technique } }),
    },
    h("span", "name", t(`technique-${technique}`)),
    h("span", { class: "bar-track", "data-grade": "best", "--length": solved / (hands || 1) }),
    h("span", "quiet", hands > 0 ? `${solved}/${hands}` : "–"),
  );
}
