// What each pupil did in one run, while it goes on and afterwards.

/** @import { Child } from "../../lib/dom.js" */

import * as client from "../../client.js";
import { gameById } from "../../games/index.js";
import { SCROLLER, fill, h, whenChanged, write } from "../../lib/dom.js";
import { currentRoute, navigate } from "../../lib/navigation.js";
import { dotted, formatDate, formatNumber, t } from "../../lib/words.js";
import { withConsent } from "../../play/consent.js";
import { innerScreen } from "../../widgets/bar.js";
import { actions, button } from "../../widgets/button.js";
import { choice } from "../../widgets/choice.js";
import { attempt, confirm } from "../../widgets/dialog.js";
import { icon } from "../../widgets/icons.js";
import { gridTable, ideaBars, shareGrade, totalText } from "./grid.js";
import { askToClose } from "./projector.js";
import { saveReportSheets } from "./sheets.js";
import { openRoom } from "./start.js";
import { watchRun } from "./watch.js";
import { markText, showWork } from "./work.js";

/**
 * @param {{ run: number, isByIdea?: boolean }} details
 * @param {AbortSignal} signal
 */
export async function reportScreen(details, signal) {
  const { run } = details;
  let view = await client.runView(run);
  const kit = gameById(view.run.game).set;
  const [grid, side, ways, played] = [
    h("div", "report-grid"),
    h("aside", { class: "report-side", ...SCROLLER }),
    h("div", "actions"),
    h("span"),
  ];
  const [whenGrid, whenSide, whenWays] = [whenChanged(), whenChanged(), whenChanged()];
  const toClass = () => navigate("class", { id: view.class.id });

  /** @param {Rust.RunView} latest */
  function draw(latest) {
    const { pupils, ideas, to_go_over, weakest_idea, room } = (view = latest);
    const count = pupils.filter(({ attendance }) => attendance !== "absent").length;
    write(played, dotted(formatDate(view.run.started_at), t("report-played", { count, of: pupils.length })));
    whenGrid([pupils, details.isByIdea], layGrid);
    whenSide([ideas, to_go_over, weakest_idea], () => fill(side, goOverCard(), ideasCard()));
    whenWays(room !== null, () => fill(ways, ...(room ? whileOpen() : whileClosed())));
  }

  /** New answers leave her where she was looking. */
  function layGrid() {
    const [old, focused] = [grid.firstElementChild, document.activeElement?.getAttribute("data-cell")];
    const { scrollTop = 0, scrollLeft = 0 } = old ?? {};
    const headings = details.isByIdea
      ? view.ideas.map(([idea]) => t(`idea-${idea}`))
      : view.items.map(itemHeading);
    /** @param {Rust.PupilRow} pupil */
    const row = (pupil) => [
      h("span", "name", pupil.name),
      h("strong", { class: "total", "data-attendance": pupil.attendance }, totalText(pupil, view.run)),
      ...(details.isByIdea ? ideaCells : itemCells)(pupil),
    ];
    const table = gridTable(
      [t("pupil"), t(view.run.is_scored ? "report-result" : "report-solved"), ...headings],
      view.pupils.map(row),
    );
    fill(grid, table);
    table.scrollTo(scrollLeft, scrollTop);
    /** @type {HTMLElement | null} */ (
      focused ? grid.querySelector(`[data-cell="${focused}"]`) : null
    )?.focus({ preventScroll: true });
  }

  /** @type {(item: Rust.ItemSheet, index: number) => Child} */
  const itemHeading = ({ sheet }, item) =>
    kit.steps
      ? h("button", { title: t("go-over-show"), onclick: () => goOver(item) }, kit.label(sheet, item))
      : kit.label(sheet, item);

  /** @param {Rust.PupilRow} pupil */
  const itemCells = (pupil) =>
    pupil.marks.map((mark, item) => {
      if (!mark) return h("span", "mark-cell", "–");
      const sign = mark.outcome === "solved" ? icon("tick") : mark.outcome === "missed" && icon("cross");
      const text = view.run.is_scored
        ? formatNumber(mark.points)
        : {
            solved: t("mark-seconds", { seconds: Math.ceil(mark.ms / 1000) }),
            open: "…",
            missed: "",
            played: "",
          }[mark.outcome];
      const attributes = {
        class: "mark-cell",
        "data-outcome": mark.outcome,
        "data-cell": `${pupil.id}-${item}`,
        title: dotted(pupil.name, markText(mark)),
      };
      return h("button", { ...attributes, onclick: () => showWork(view, pupil, [item]) }, sign, text);
    });

  /** @param {Rust.PupilRow} pupil */
  const ideaCells = (pupil) =>
    pupil.ideas.map(({ solved, tried }, place) => {
      if (tried === 0) return h("span", "mark-cell", "–");
      const items = view.items.flatMap(({ idea }, item) => (idea === view.ideas[place][0] ? item : []));
      const attributes = {
        class: "mark-cell",
        "data-share": shareGrade(solved, tried),
        "data-cell": `${pupil.id}-${place}`,
      };
      return h(
        "button",
        { ...attributes, onclick: () => showWork(view, pupil, items) },
        `${solved} / ${tried}`,
      );
    });

  const goOver = (/** @type {number} */ item) => navigate("go-over", { run, item, from: currentRoute() });

  function goOverCard() {
    if (!view.to_go_over) return null;
    const [item, count] = view.to_go_over;
    const { sheet, idea } = view.items[item];
    return h(
      "section",
      "card go-over-card",
      h("h2", {}, t("go-over-title")),
      h("div", { class: "picture", role: "img", "aria-label": kit.label(sheet, item) }, kit.picture(sheet)),
      h("p", {}, dotted(t("go-over-missed", { count }), idea && t(`idea-${idea}`))),
      button(t("go-over-show"), () => goOver(item), { key: "G" }),
    );
  }

  function ideasCard() {
    const { ideas, weakest_idea: idea } = view;
    const practise =
      idea !== null &&
      button(t(kit.pages ? "weakest-worksheet" : "weakest-set"), () => attempt(() => practiseIdea(idea)));
    return (
      ideas.length > 0 && h("section", "card", h("h2", {}, t("class-by-idea")), ideaBars(ideas), practise)
    );
  }

  /** @param {string} idea */
  async function practiseIdea(idea) {
    const { game } = view.run;
    const usual = (await client.classes()).kinds.find((kind) => kind.game === game)?.recipe;
    const [recipe, name] = [kit.recipeFor?.(idea, usual, view.items[0].sheet), t(`idea-${idea}`)];
    if (!kit.pages) return navigate("set", { classId: view.class.id, game, recipe, name });
    // Some ideas have only a few hands, and then the page has all that there are.
    const fewer = (/** @type {Rust.AppError} */ error) =>
      error.code === "too_few_hands"
        ? client.dealSet(game, { ...recipe, hands: error.count })
        : Promise.reject(error);
    const preview = await withConsent(() => client.dealSet(game, recipe).catch(fewer));
    if (preview) await navigate("paper", { title: name, preview, from: currentRoute() });
  }

  async function askToDelete() {
    if (await confirm(t("delete-run-title"), t("delete-run-text"), t("delete-yes")))
      await attempt(() => client.deleteRun(run).then(toClass));
  }

  const takeTurns = () =>
    !view.run.is_live &&
    button(t("way-turns"), () => attempt(() => client.openTurns(run).then(() => navigate("turns", { run }))));
  const whileOpen = () => [
    takeTurns(),
    button(t("close-room"), async () => (await askToClose()) && look()),
    button(t("show-projector"), () => navigate("projector", { run }), { look: "primary" }),
  ];
  const whileClosed = () => [
    button(t("delete-run"), askToDelete),
    takeTurns(),
    button(t("reopen-room"), () => openRoom(run), { look: view.run.was_left_open ? "primary" : undefined }),
  ];

  const columns =
    view.ideas.length > 0 &&
    choice(
      t("report-columns"),
      [false, true],
      (isByIdea) => t(isByIdea ? "report-by-idea" : "report-by-item"),
      details.isByIdea ?? false,
      (isByIdea) => ((details.isByIdea = isByIdea), draw(view)),
    );
  const tools = actions(
    columns,
    button(t("save-for-excel"), () => saveReportSheets(view)),
    h("span", "gap"),
    ways,
  );
  const look = watchRun(view, draw, signal);
  return innerScreen(
    { game: view.run.game, title: dotted(view.class.name, view.run.name), subtitle: played, back: toClass },
    h("main", "report", tools, grid, side),
  );
}
