// Taking a profile or the score tables out as a file, and bringing a profile in.

/** @import { Imported, ImportOffer, ImportTarget, SheetTable } from "../bindings.js" */
/** @import { Game } from "../games/registry.js" */

import * as api from "../api.js";
import { GAMES } from "../games/registry.js";
import { h } from "../lib/dom.js";
import { asAppError, explain } from "../lib/errors.js";
import { navigate } from "../lib/navigation.js";
import { setPlayer, shownName } from "../lib/player.js";
import { sentences, t } from "../lib/words.js";
import { button } from "../widgets/button.js";
import { dialog, tell } from "../widgets/dialog.js";
import { field, form, textInput } from "../widgets/form.js";

const COLUMNS = "game rule-set rank name best-score date games-played wins draws losses best-streak".split(
  " ",
);

/**
 * Holds the window still while the system's dialog is up and the file is worked on, and explains a refusal.
 * @template T
 * @param {string} title
 * @param {(title: string) => Promise<T>} request
 */
async function withFile(title, request) {
  let done = () => {};
  dialog(title, (close) => ((done = close), [h("p", { role: "status" }, t("one-moment"))]), "insistent");
  try {
    return await request(title).finally(done);
  } catch (thrown) {
    await tell(t("file-failed"), explain(asAppError(thrown)), t("nothing-changed"));
    return null;
  }
}

export async function exportProfile() {
  const file_name = t("profile-file-name", { name: shownName() });
  const exported = await withFile(t("export-profile"), (title) => api.exportProfile({ title, file_name }));
  if (!exported) return;
  const leftOut = exported.left_out > 0 && t("export-left-out", { count: exported.left_out });
  await tell(t("saved"), t("exported", { count: exported.games }), leftOut);
}

export async function exportScores() {
  /** @type {(game: Game, kind: string) => SheetTable} */
  const challenge = (game, kind) => ({ id: kind, game: t(`game-${game.id}`), rules: t(`mode-${kind}`) });
  const words = {
    columns: COLUMNS.map((id) => t(id)),
    guest: t("guest"),
    tables: GAMES.flatMap((game) =>
      game.tables().map(({ id, group, label }) => ({
        id,
        game: t(`game-${game.id}`),
        rules: group ? `${group} · ${label}` : label,
      })),
    ),
    challenges: [
      ...GAMES.map((game) => challenge(game, game.daily.kind)),
      ...GAMES.flatMap((game) => (game.codeKind ? challenge(game, game.codeKind) : [])),
    ],
  };
  const file_name = t("scores-file-name");
  if (await withFile(t("export-scores"), (title) => api.exportScores({ title, file_name }, words)))
    await tell(t("saved"), t("scores-exported"));
}

export async function importProfile() {
  const offer = await withFile(t("import-profile"), (title) => api.chooseImport({ title }));
  if (!offer) return;
  const imported = await askWhere(offer);
  if (!imported) return api.dropImport();
  const { signed_in, merged } = imported;
  await setPlayer(signed_in.profile);
  await navigate("home");
  await tell(
    t("imported-title", { name: shownName() }),
    sentences(
      t("imported-added", { count: merged.added }),
      merged.already_here > 0 && t("imported-already", { count: merged.already_here }),
    ),
    merged.differing > 0 && t("imported-differing", { count: merged.differing }),
  );
}

/**
 * @param {ImportOffer} offer
 * @returns {Promise<Imported | undefined>}
 */
async function askWhere({ name, games, holder }) {
  const isClash = holder !== null && !holder.has_its_games;
  const newName = textInput({ name: "name", value: isClash ? "" : name, "data-first": !holder });
  const password = textInput({ type: "password", name: "password", "data-first": true });
  /** @type {Promise<Imported> | undefined} */
  let begun;
  const imported = await dialog(t("import-profile"), (close) => {
    const holds = t("import-holds", { name: shownName(name), count: games });
    const status = h("p", { role: "status" }, holds);
    /** @param {() => ImportTarget} target */
    const importTo = (target) => async () => {
      // Years of games take some seconds.
      status.textContent = sentences(holds, t("one-moment"));
      begun = api.importInto(target());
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
          importTo(() => ({ type: "holder", password: password.value })),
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
  // Closing the dialog cannot stop an import that has begun.
  return imported ?? begun?.catch(() => undefined);
}
