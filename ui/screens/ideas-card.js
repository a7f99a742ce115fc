/** @import { Game } from "../play/types.js" */

import { fill, h, whenChanged } from "../lib/dom.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { ideaChip, openLesson } from "../play/idea.js";
import { iconButton } from "../widgets/button.js";

/**
 * How strong the player is in each idea of one game.
 * @param {Game} game
 */
export function ideasCard(game) {
  const [list, unmet, changed] = [h("div", "ideas"), h("div", "offers"), whenChanged()];
  return {
    node: h(
      "div",
      "card ideas-card",
      h("header", {}, h("h3", {}, t("ideas-title")), h("p", "quiet small", t("ideas-text"))),
      list,
      unmet,
    ),
    /** @param {Rust.IdeaStrength[]} all */
    show(all) {
      const own = all.filter((strength) => strength.game === game.id);
      changed(own, () => {
        const chips = own.filter(({ tried }) => tried === 0).map(({ idea }) => ideaChip(idea));
        fill(list, ...own.filter(({ tried }) => tried > 0).map(ideaRow));
        fill(unmet, chips.length > 0 && h("span", "quiet small", t("ideas-unmet")), ...chips);
      });
    },
  };
}

/** @param {Rust.IdeaStrength} strength */
function ideaRow({ idea, tried, solved, practice, is_weak }) {
  const name = t(`idea-${idea}`);
  return h(
    "div",
    { class: "idea-row", "data-idea": idea },
    h(
      "button",
      { title: t(`lesson-${idea}`), onclick: () => openLesson(idea) },
      h("span", "name", name),
      h("span", "quiet", `${solved}/${tried}`),
      h("span", { class: "bar-track", "data-weak": is_weak, "--length": solved / tried }),
    ),
    practice &&
      iconButton("play", t("practise-idea", { idea: name }), () => navigate("play", { ...practice })),
  );
}
