// Makes a set while showing what it deals, or shows one that is kept.

import * as client from "../../client.js";
import { GAMES, gameById } from "../../games/index.js";
import { SCROLLER, fill, h } from "../../lib/dom.js";
import { asAppError, explain } from "../../lib/errors.js";
import { currentRoute, navigate } from "../../lib/navigation.js";
import { dotted, formatShortDate, formatTimeLeft, t } from "../../lib/words.js";
import { withConsent } from "../../play/consent.js";
import { innerScreen } from "../../widgets/bar.js";
import { actions, button } from "../../widgets/button.js";
import { choice } from "../../widgets/choice.js";
import { attempt, confirm } from "../../widgets/dialog.js";
import { Refusal, form, textInput } from "../../widgets/form.js";

/** @param {Rust.SetPlan} plan */
export const setFacts = ({ game, items, seconds }) =>
  dotted(
    t(`set-items-${game}`, { count: items.length }),
    seconds && t(items.length > 1 ? "seat-time-each" : "seat-time", { time: formatTimeLeft(seconds * 1000) }),
  );

/**
 * What is chosen and dealt stays in `details`, so that coming back from the worksheet finds it as it was.
 * @typedef {object} SetDetails
 * @property {Rust.KeptSet} [kept]
 * @property {number} [classId] The class that waits to play it.
 * @property {Rust.GameId} [game]
 * @property {Rust.SetRecipe} [recipe]
 * @property {Rust.SetPreview | null} [preview]
 * @property {string} [name]
 */

/** @param {SetDetails} details */
export async function setScreen(details) {
  const { kept, classId } = details;
  const { kinds } = await client.classes();
  const game = kept?.plan.game ?? details.game ?? kinds[0].game;
  const [kind, kit] = [kinds.find((kind) => kind.game === game) ?? kinds[0], gameById(game).set];
  const recipe = (details.recipe ??= kind.recipe);
  const items = h("div", {
    class: "set-items",
    ...SCROLLER,
    tabindex: 0,
    role: "group",
    "aria-label": t("set-preview"),
  });
  const usualName = dotted(t(`game-${game}`), formatShortDate(Date.now(), false));
  const name = textInput({
    name: "set-name",
    "aria-label": t("set-name"),
    title: t("set-name"),
    value: details.name,
    placeholder: usualName,
    oninput: () => (details.name = name.value),
  });
  const title = () => kept?.name ?? (name.value.trim() || usualName);
  /** @type {Promise<unknown>} */
  let dealing = Promise.resolve();
  let [asked, refusal] = [0, ""];

  /** One deal at a time, and only the latest. */
  function deal() {
    const own = ++asked;
    dealing = dealing.then(async () => {
      if (own !== asked) return;
      try {
        details.preview = await withConsent(() =>
          kept ? client.previewSet(kept.plan) : client.dealSet(game, recipe),
        );
        refusal = details.preview ? "" : t("error-would_help");
      } catch (thrown) {
        [details.preview, refusal] = [null, explain(asAppError(thrown))];
      }
      draw();
    });
    return dealing;
  }

  function draw() {
    /** @type {(item: Rust.ItemSheet, index: number) => Node} */
    const card = ({ sheet, idea }, index) =>
      h(
        "figure",
        "card",
        h(
          "div",
          { class: "picture", role: "img", "aria-label": kit.label(sheet, index) },
          kit.picture(sheet),
        ),
        h(
          "figcaption",
          {},
          idea && h("strong", {}, t(`idea-${idea}`)),
          h("span", "quiet", kit.solutions(sheet)[0]),
        ),
      );
    fill(
      items,
      ...(details.preview?.items.map(card) ?? [h("p", { class: "warning", role: "alert" }, refusal)]),
    );
  }

  async function print() {
    await dealing;
    if (details.preview)
      await navigate("paper", { title: title(), preview: details.preview, from: currentRoute() });
  }

  async function keep() {
    await dealing;
    if (!details.preview) throw new Refusal(refusal);
    const set = await client.keepSet(title(), details.preview.plan);
    await (classId === undefined ? back() : navigate("class", { id: classId, set }));
  }

  /** @param {Rust.KeptSet} set */
  async function askToDelete({ id, name }) {
    if (await confirm(t("delete-set-title", { name }), t("delete-set-text"), t("delete-yes")))
      await attempt(() => client.deleteSet(id).then(back));
  }

  const back = () => (classId === undefined ? navigate("classes") : navigate("class", { id: classId }));
  const printButton = kit.pages && button(t("print-worksheet"), print);
  const games = choice(
    t("game"),
    GAMES.map(({ id }) => id),
    (id) => t(`game-${id}`),
    game,
    (game) => navigate("set", { classId, game }),
  );
  const panel = kept
    ? h(
        "div",
        "stack",
        h("p", {}, setFacts(kept.plan)),
        h("p", "quiet", t("set-play-tip")),
        actions(
          printButton,
          button(t("delete-set"), () => askToDelete(kept)),
        ),
      )
    : form(
        [h("div", "stack scrolls", games, name, ...kit.fields(recipe, kind.ideas, deal))],
        [
          button(t("set-deal-again"), deal),
          printButton,
          button(t(classId === undefined ? "set-keep" : "set-keep-and-play"), "submit", { look: "primary" }),
        ],
        keep,
      );
  panel.classList.add("card", "set-panel");
  if (details.preview) draw();
  else deal();
  return innerScreen(
    { game, title: kept?.name ?? t("new-set"), back },
    h("main", "set-editor", panel, items),
  );
}
