// Bringing a profile in from a file.

import * as client from "../client.js";
import { modeById } from "../games/index.js";
import { h } from "../lib/dom.js";
import { asAppError } from "../lib/errors.js";
import { navigate } from "../lib/navigation.js";
import { setPlayer, shownName } from "../lib/player.js";
import { dotted, formatMoment, ifAny, sentences, t } from "../lib/words.js";
import { challengeName } from "../play/challenge.js";
import { actions, button } from "../widgets/button.js";
import { labelledChoice } from "../widgets/choice.js";
import { dialog, tell, withFile } from "../widgets/dialog.js";
import { field, form, textInput } from "../widgets/form.js";

export async function importProfile() {
  const offer = await withFile(
    t("import-profile"),
    (title) => client.chooseImport({ title }),
    client.dropImport,
  );
  if (!offer) return;
  const imported = await askWhere(offer);
  if (!imported) return;
  const { games, analyses, classes } = imported.merged;
  await setPlayer(imported.signed_in.profile);
  await navigate("home");
  await tell(
    t("imported-title", { name: shownName() }),
    sentences(t("imported-added", { count: games.added }), ifAny("imported-already", games.already_here)),
    ifAny("imported-differing", games.differing),
    sentences(
      ifAny("imported-analyses-added", analyses.added),
      ifAny("imported-analyses-already", analyses.already_here),
      ifAny("imported-analyses-differing", analyses.differing),
      ifAny("imported-classes", classes),
    ) || false,
  );
}

/**
 * @param {Rust.ImportOffer} offer
 * @returns {Promise<Rust.Imported | undefined>}
 */
async function askWhere({ name, games, analyses, classes, holder }) {
  const isClash = holder !== null && !holder.has_its_games;
  const newName = textInput({ name: "name", value: isClash ? "" : name, "data-first": !holder });
  const password = textInput({ type: "password", name: "password", "data-first": true });
  /** @type {Promise<Rust.Imported | undefined> | undefined} */
  let begun;
  const imported = await dialog(t("import-profile"), (close) => {
    const holds = sentences(
      t("import-holds", { name: shownName(name), count: games }),
      ifAny("import-holds-analyses", analyses),
      ifAny("file-has-classes", classes),
    );
    const status = h("p", { role: "status" }, holds);
    /** @param {() => Rust.ImportTarget} target */
    const importTo = (target) => async () => {
      // Years of games take some seconds.
      status.textContent = sentences(holds, t("one-moment"));
      begun = store(target());
      close(await begun.finally(() => (status.textContent = holds)));
    };
    const cancel = button(t("cancel"), close);
    const there = { name: shownName(holder?.name ?? "") };
    return [
      status,
      holder && h("p", {}, t(isClash ? "import-clash" : "import-known", there)),
      holder &&
        form(
          [holder.needs_password && field(t("password-of", there), password)],
          [
            !isClash && cancel,
            button(t("import-add", there), "submit", { look: "primary", first: !isClash }),
          ],
          importTo(() => ({ type: "holder", password: password.value, keep: {} })),
        ),
      isClash && h("hr"),
      !holder?.has_its_games &&
        form(
          [field(t(isClash ? "import-other-name" : "name"), newName, t("import-no-password"))],
          [cancel, button(t("import-new"), "submit", { look: "primary" })],
          importTo(() => ({ type: "new", name: newName.value })),
        ),
    ];
  });
  if (imported) return imported;
  await client.dropImport();
  // It may have finished just before it was cancelled.
  return begun?.catch(() => undefined);
}

/**
 * @param {Rust.ImportTarget} target
 * @returns {Promise<Rust.Imported | undefined>}
 */
async function store(target) {
  try {
    return await client.importInto(target);
  } catch (thrown) {
    const error = asAppError(thrown);
    if (error.code !== "two_in_progress" || target.type !== "holder") throw error;
    const keep = await askWhichGoesOn(error.conflicts);
    return keep && client.importInto({ ...target, keep });
  }
}

/**
 * @param {Rust.Conflict[]} conflicts
 * @returns {Promise<Record<string, Rust.Keep> | undefined>}
 */
function askWhichGoesOn(conflicts) {
  const keep = Object.fromEntries(conflicts.map(({ here, suggested }) => [here.mode, suggested]));
  const choices = conflicts.map(({ here, file, suggested }) => {
    const { mode } = here;
    const there = file ? t("conflict-file", { game: inWords(file) }) : t("conflict-end");
    const nameOf = (/** @type {Rust.Keep} */ side) =>
      side === "file" ? there : t("conflict-here", { game: inWords(here) });
    return labelledChoice(t(`mode-${mode}`), ["here", "file"], nameOf, suggested, (to) => (keep[mode] = to));
  });
  return dialog(
    t("conflict-title"),
    (close) => [
      h("p", {}, sentences(t("error-two_in_progress"), t("conflict-other"))),
      h("div", "stack conflicts", ...choices),
      actions(
        button(t("cancel"), close, { first: true }),
        button(t("conflict-confirm"), () => close(keep), { look: "primary" }),
      ),
    ],
    "wide",
  );
}

/** @param {Rust.ListedMatch} game */
function inWords(game) {
  const { counted, later } = game.result;
  // How far it has come matters here, not how much of it counts.
  const summary = later ?? counted;
  const { figure, details } = (summary && modeById(game.mode).describe?.(summary, game)) ?? {};
  const result = typeof figure === "string" && figure;
  return dotted(challengeName(game), result, ...(details ?? []), formatMoment(game.played_at));
}
