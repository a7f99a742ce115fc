// The frames around every screen after login.

/** @import { Child } from "../lib/dom.js" */

import { SCROLLER, h } from "../lib/dom.js";
import { navigate, refresh } from "../lib/navigation.js";
import { isGuest, logOut, player, shownName } from "../lib/player.js";
import { t } from "../lib/words.js";
import { avatar } from "./avatar.js";
import { button, iconButton } from "./button.js";
import { dialog } from "./dialog.js";
import { seal } from "./icons.js";
import { offerProfile } from "./profile-forms.js";
import { showShortcuts } from "./shortcuts.js";

export const brand = () => h("span", "brand", seal(), t("app-name"));

/**
 * A screen under the main tabs.
 * @param {"home" | "learn" | "daily" | "progress" | "history" | "scores" | "classes" | "settings"} current
 * @param {...Child} content
 */
export function tabbedScreen(current, ...content) {
  /** @param {typeof current} name */
  const tab = (name) =>
    h(
      "button",
      {
        class: "tab",
        "aria-current": name === current && "page",
        "aria-keyshortcuts": name === "home" && name !== current && "Escape",
        onclick: () => navigate(name),
      },
      h("span", {}, t(`tab-${name}`)),
    );
  const bar = h(
    "header",
    "bar",
    brand(),
    tab("home"),
    tab("learn"),
    tab("daily"),
    tab("progress"),
    tab("history"),
    tab("scores"),
    tab("classes"),
    h("span", "gap"),
    tab("settings"),
    account(),
  );
  return h("div", "screen", bar, h("main", { class: `sheet ${current}`, ...SCROLLER }, ...content));
}

/**
 * A screen of one game, in that game's colour, with a way back.
 * @param {{ game: string, title: Child, subtitle?: Child, tools?: Child, back?: () => unknown }} heading
 * @param {HTMLElement} main
 */
export function innerScreen({ game, title, subtitle, tools, back = () => navigate("home") }, main) {
  const bar = h(
    "header",
    "bar",
    iconButton("left", t("back"), back, "Escape"),
    h("h1", {}, title),
    h("span", "quiet subtitle", subtitle),
    h("span", "gap"),
    tools,
    h(
      "button",
      { class: "tab", "aria-label": t("shortcuts"), title: t("shortcuts"), onclick: showShortcuts },
      "?",
    ),
    account(),
  );
  return h("div", { class: "screen", "data-game": game }, bar, main);
}

/** Redrawing a game would pause it or lose its result, so there only the avatar changes. */
export function showNewName() {
  if (document.querySelector(".stage")) document.querySelector(".account")?.replaceWith(account());
  else refresh();
}

function account() {
  const label = t("account-menu", { name: shownName() });
  return h(
    "button",
    { class: "account", "aria-label": label, title: label, onclick: showMenu },
    avatar(player().name),
  );
}

async function showMenu() {
  const chosen = await dialog(
    shownName(),
    /** @param {(chosen: () => unknown) => void} close */
    (close) => [
      isGuest() &&
        button(t("make-profile"), () => close(() => offerProfile().then((made) => made && showNewName())), {
          look: "primary",
        }),
      button(t("tab-settings"), () => close(() => navigate("settings"))),
      button(t("log-out"), () => close(logOut)),
    ],
    "menu",
  );
  chosen?.();
}

/**
 * A tabbed screen's heading, with what stands beside it.
 * @type {(title: string, ...beside: Child[]) => HTMLElement}
 */
export const greeting = (title, ...beside) => h("div", "greeting", h("h1", "headline", title), ...beside);
