// A set as a worksheet to print.

/** @import { Route } from "../../lib/navigation.js" */

import * as client from "../../client.js";
import { gameById } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { navigate } from "../../lib/navigation.js";
import { t } from "../../lib/words.js";
import { innerScreen } from "../../widgets/bar.js";
import { button } from "../../widgets/button.js";
import { attempt } from "../../widgets/dialog.js";

/** @param {{ title: string, preview: Rust.SetPreview, from: Route }} details */
export function paperScreen({ title, preview: { plan, items }, from }) {
  const pages = gameById(plan.game).set.pages?.(
    title,
    items.map(({ sheet }) => sheet),
  );
  const print = button(t("print"), () => attempt(client.print), { look: "primary", key: "P", first: true });
  const side = h("aside", "card stack side", h("p", "quiet", t("paper-text")), h("span", "gap"), print);
  return innerScreen(
    { game: plan.game, title, back: () => navigate(from.name, from.details) },
    h("main", "frame worksheet", h("div", { class: "pages", tabindex: 0 }, ...(pages ?? [])), side),
  );
}
