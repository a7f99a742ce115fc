/** @import { Match } from "./match.js" */

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { actions, button } from "../widgets/button.js";

/** @param {Match<any>} match */
export function pauseNotice(match) {
  const resume = () => match.send({ type: "resume" });
  return [
    h("h2", "headline", t("paused")),
    h("p", "quiet", t("paused-text")),
    actions(button(t("resume"), resume, { look: "primary", key: "Escape", first: true })),
  ];
}
