// Taking a profile or the score tables out as a file.

import * as client from "../client.js";
import { GAMES, tablesOf } from "../games/index.js";
import { gameOf, modesOf } from "../lib/catalogue.js";
import { shownName } from "../lib/player.js";
import { dotted, ifAny, sentences, t } from "../lib/words.js";
import { tell, withFile } from "../widgets/dialog.js";

const COLUMNS = [
  ...["game", "rule-set", "rank", "name", "score", "date", "which-try", "sheet-note"],
  ...["games-played", "wins", "draws", "losses", "best-streak"],
];

export async function exportProfile() {
  const file_name = t("profile-file-name", { name: shownName() });
  const exported = await withFile(t("export-profile"), (title) => client.exportProfile({ title, file_name }));
  if (!exported) return;
  const { games, left_out, analyses, analyses_left_out, classes, class_parts_left_out } = exported;
  await tell(
    t("saved"),
    sentences(
      t("exported", { count: games }),
      ifAny("exported-analyses", analyses),
      ifAny("file-has-classes", classes),
    ),
    ifAny("export-left-out", left_out),
    ifAny("export-analyses-left-out", analyses_left_out),
    ifAny("export-class-parts-left-out", class_parts_left_out),
  );
}

export async function exportScores() {
  const ordinary = GAMES.flatMap(tablesOf).map(({ id, mode, group, label }) => ({
    id,
    mode,
    rules: dotted(group, label),
  }));
  const challenges = modesOf()
    .filter(({ role }) => role === "daily" || role === "code")
    .map(({ id }) => ({ id, mode: id, rules: t(`mode-${id}`) }));
  const words = {
    columns: COLUMNS.map((id) => t(id)),
    guest: t("guest"),
    helped: t("before-help"),
    unfinished: t("unfinished"),
    tables: [...ordinary, ...challenges].map(({ id, mode, rules }) => ({
      id,
      rules,
      game: t(`game-${gameOf(mode)}`),
    })),
  };
  const file_name = t("scores-file-name");
  if (await withFile(t("export-scores"), (title) => client.exportScores({ title, file_name }, words)))
    await tell(t("saved"), t("scores-exported"));
}
