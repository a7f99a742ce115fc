import * as client from "../../client.js";
import { GAMES } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { asAppError } from "../../lib/errors.js";
import { t } from "../../lib/words.js";
import { tabbedScreen } from "../../widgets/bar.js";
import { gameCard } from "./game-card.js";
import { nextCard } from "./next.js";
import { todayCard } from "./today.js";

/**
 * @param {{ hasPractised?: boolean }} details
 * @param {AbortSignal} signal
 */
export async function homeScreen({ hasPractised }, signal) {
  const home = await client.home();
  const games = await Promise.all(GAMES.map((game, index) => gameCard(game, home, String(index + 1))));
  return tabbedScreen(
    "home",
    home.damaged > 0 && h("p", "warning", t("error-match_damaged")),
    backupWarning(),
    h("div", "card-row", nextCard(home), todayCard(home, signal, hasPractised)),
    h("div", "card-row games", ...games),
  );
}

/** Everyone passes through Home, so it is where the day's backup starts. */
function backupWarning() {
  const node = h("p", { class: "warning", role: "status" });
  client.backUp().then((failure) => {
    if (!failure) return;
    const cause =
      failure.code === "disk_full" ? "full" : failure.code === "storage_damaged" ? "damaged" : "other";
    node.textContent = t("backup-failing", { why: t(`backup-failing-${cause}`) });
  }, asAppError);
  return node;
}
