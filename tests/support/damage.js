import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { eventually } from "./window.js";

export function backedUp(window) {
  const backups = join(window.folder, "backups");
  return eventually(
    "a backup",
    () => existsSync(backups) && readdirSync(backups).some((name) => /^suan-.*\.sqlite3$/.test(name)),
  );
}

/** Ends the app and writes over the first page of a table or an index. Gives the damaged file. */
export async function spoil(window, name) {
  await window.kill();
  window.sql("PRAGMA wal_checkpoint(TRUNCATE)");
  const size = Number(window.sql("PRAGMA page_size"));
  const page = Number(window.sql(`SELECT rootpage FROM sqlite_schema WHERE name = '${name}'`));
  const damaged = readFileSync(window.database).fill(0xa5, (page - 1) * size, page * size);
  writeFileSync(window.database, damaged);
  return damaged;
}
