// A teacher's classes and sets.

import * as client from "../../client.js";
import { h } from "../../lib/dom.js";
import { navigate, refresh } from "../../lib/navigation.js";
import { isGuest } from "../../lib/player.js";
import { dotted, t } from "../../lib/words.js";
import { greeting, tabbedScreen } from "../../widgets/bar.js";
import { button } from "../../widgets/button.js";
import { icon } from "../../widgets/icons.js";
import { offerProfile } from "../../widgets/profile-forms.js";
import { classScreen } from "./class.js";
import { goOverScreen } from "./go-over.js";
import { paperScreen } from "./paper.js";
import { projectorScreen } from "./projector.js";
import { reportScreen } from "./report.js";
import { askForClass } from "./roster.js";
import { setFacts, setScreen } from "./set.js";
import { turnsScreen } from "./turns.js";

export const CLASS_SCREENS = {
  classes: classesScreen,
  class: classScreen,
  set: setScreen,
  paper: paperScreen,
  projector: projectorScreen,
  turns: turnsScreen,
  report: reportScreen,
  "go-over": goOverScreen,
};

async function classesScreen() {
  const [{ classes, sets }, run] = await Promise.all([client.classes(), client.servedRun()]);

  async function newClass() {
    if (isGuest() && !(await offerProfile())) return;
    const id = await askForClass();
    await (id === undefined ? refresh() : navigate("class", { id }));
  }

  /** @type {(name: string, facts: string, onclick: () => unknown, game?: string) => Node} */
  const row = (name, facts, onclick, game) =>
    h(
      "button",
      { class: "list-row", "data-game": game, onclick },
      h("span", {}, h("strong", "name", name), h("span", "quiet small", facts)),
      icon("next"),
    );
  /** @type {(title: string, add: Node, rows: Node[]) => Node} */
  const card = (title, add, rows) =>
    h(
      "section",
      "card class-list",
      h("header", {}, h("h2", {}, t(title)), add),
      h("div", "scrolls", ...rows, rows.length === 0 && h("p", "quiet", t(`${title}-none`))),
    );

  return tabbedScreen(
    "classes",
    greeting(
      t("classes-title"),
      run !== null && button(t("room-is-open"), () => navigate("projector", { run }), { look: "primary" }),
    ),
    h("p", "quiet", t("classes-text")),
    h(
      "div",
      "class-lists",
      card(
        "your-classes",
        button(t("new-class"), newClass, { look: "primary", key: "N", first: true }),
        classes.map(({ id, name, pupils }) =>
          row(name, t("pupil-count", { count: pupils }), () => navigate("class", { id })),
        ),
      ),
      card(
        "your-sets",
        button(t("new-set"), () => navigate("set"), { key: "S" }),
        sets.map((kept) =>
          row(
            kept.name,
            dotted(t(`game-${kept.plan.game}`), setFacts(kept.plan)),
            () => navigate("set", { kept }),
            kept.plan.game,
          ),
        ),
      ),
    ),
  );
}
