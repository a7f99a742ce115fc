import { h } from "../lib/dom.js";
import { explain } from "../lib/errors.js";
import { navigate } from "../lib/navigation.js";
import { isLoggedIn } from "../lib/player.js";
import { t } from "../lib/words.js";
import { brand } from "../widgets/bar.js";
import { actions, button } from "../widgets/button.js";

/**
 * Stands in for a screen that could not be opened.
 * @param {{ error: Rust.AppError, retry: () => void }} details
 */
export function failureScreen({ error, retry }) {
  const back = isLoggedIn() && button(t("back"), () => navigate("home"));
  const ways = actions(back, button(t("try-again"), retry, { look: "primary", first: true }));
  const cause = h("p", { role: "alert" }, explain(error));
  const card = h("section", "card stack", h("h2", {}, t("failure-title")), cause, ways);
  return h("div", "screen", h("header", "bar", brand()), h("main", "sheet failure", card));
}
