// Taking a profile or the score tables out as a file.

/** @import { SheetTable } from "../bindings.js" */
/** @import { Game } from "../games/registry.js" */

import * as api from "../api.js";
import { GAMES } from "../games/registry.js";
import { shownName } from "../lib/player.js";
import { t } from "../lib/words.js";
import { tell } from "../widgets/dialog.js";
import { withFile } from "../widgets/file-work.js";

const COLUMNS = [
  ...["game", "rule-set", "rank", "name", "score", "date", "which-try", "sheet-note"],
  ...["games-played", "wins", "draws", "losses", "best-streak"],
];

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
    helped: t("before-help"),
    unfinished: t("unfinished"),
    tables: GAMES.flatMap((game) =>
      game.tables().map(({ id, group, label }) => ({
        id,
        game: t(`game-${game.id}`),
        rules: group ? `${group} · ${label}` : label,
      })),
    ),
    dailies: GAMES.map((game) => challenge(game, game.daily.kind)),
    codes: GAMES.flatMap((game) => (game.codeKind ? challenge(game, game.codeKind) : [])),
  };
  const file_name = t("scores-file-name");
  if (await withFile(t("export-scores"), (title) => api.exportScores({ title, file_name }, words)))
    await tell(t("saved"), t("scores-exported"));
}
