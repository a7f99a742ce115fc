// One item on the projector, and then its solution a step at a time.

/** @import { Route } from "../../lib/navigation.js" */

import * as client from "../../client.js";
import { gameById } from "../../games/index.js";
import { fill, h } from "../../lib/dom.js";
import { navigate } from "../../lib/navigation.js";
import { t } from "../../lib/words.js";
import { innerScreen } from "../../widgets/bar.js";
import { button } from "../../widgets/button.js";

/** @param {{ run: number, item: number, from: Route }} details */
export async function goOverScreen({ run, item, from }) {
  const view = await client.runView(run);
  const [{ game }, { sheet, idea }] = [view.run, view.items[item]];
  const steps = gameById(game).set.steps?.(sheet) ?? [];
  const [picture, words] = [
    h("div", { class: "picture", "aria-hidden": "true" }),
    h("div", { class: "projector-solutions", role: "status" }),
  ];
  const previous = button(t("go-over-back"), () => show(shown - 1), { key: "ArrowLeft", repeats: true });
  const next = button(t("go-over-next"), () => show(shown + 1), {
    look: "primary",
    key: "ArrowRight",
    first: true,
    repeats: true,
  });
  let shown = 0;

  /** @param {number} step */
  function show(step) {
    fill(picture, steps[(shown = step)].picture);
    fill(words, h("p", {}, steps[step].words));
    [previous.disabled, next.disabled] = [step === 0, step === steps.length - 1];
  }

  show(0);
  return innerScreen(
    {
      game,
      title: t("go-over-title"),
      subtitle: idea && t(`idea-${idea}`),
      back: () => navigate(from.name, from.details),
    },
    h(
      "main",
      "projector go-over",
      h("section", "projector-main", h("div", "projector-stage", picture, words)),
      h("div", "projector-tools", h("span", "gap"), previous, next),
    ),
  );
}
