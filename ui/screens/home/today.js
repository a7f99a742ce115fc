import { h } from "../../lib/dom.js";
import { collectFindings } from "../../lib/findings.js";
import { navigate } from "../../lib/navigation.js";
import { t } from "../../lib/words.js";
import { practiseMistakes } from "../../play/drill.js";
import { button, relabel } from "../../widgets/button.js";
import { icon } from "../../widgets/icons.js";

/**
 * @param {Rust.Home} home
 * @param {AbortSignal} signal
 * @param {boolean} [hasPractised]
 */
export function todayCard({ dailies: { games }, mistakes_due }, signal, hasPractised) {
  const done = games.filter(({ today }) => typeof today?.result.points === "number").length;
  const streak = Math.max(...games.map(({ streak }) => streak));
  const mistakes = button("", practiseMistakes, { key: "M" });
  mistakes.classList.add("due");
  const rest = h("p", { class: "quiet small", role: "status" });
  /**
   * The count grows as the coach goes through the latest games.
   * @param {number} count
   */
  function showDue(count) {
    relabel(mistakes, t("mistakes-due", { count }));
    [mistakes.hidden, rest.hidden] = [count === 0, count > 0];
    rest.textContent = t(hasPractised ? "mistakes-done" : "mistakes-none");
  }
  showDue(mistakes_due);
  collectFindings(signal, showDue);
  return h(
    "section",
    "card today",
    h(
      "h2",
      {},
      t("today"),
      streak > 1 && h("span", "streak small", icon("flame"), t("today-streak", { count: streak })),
    ),
    button(t("daily-count", { done, all: games.length }), () => navigate("daily"), { key: "D" }),
    mistakes,
    rest,
  );
}
