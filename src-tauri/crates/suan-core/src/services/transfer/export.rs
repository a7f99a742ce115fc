use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::{FORMAT, FileGame, MOST_BYTES, MOST_MEGABYTES, VERSION, is_too_long, not_written, write_whole};
use crate::play::*;
use crate::services::Player;
use crate::store::{Connection, logs, matches, open_to_read, profiles, results};

#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Exported {
    /// As History counts them. Drills and games in which nothing happened are in the file too.
    pub(crate) games: usize,
    /// Games that could not be read, or are too long. With them, the file would not open.
    pub(crate) left_out: usize,
}

impl Player {
    /// It reads through a connection of its own, so play goes on meanwhile.
    pub fn export(&self, path: &Path) -> Result<Exported> {
        let database = self.core.store()?.path().to_owned();
        let mut db = open_to_read(&database)?;
        let unchanging = db.transaction()?;
        write_whole(path, &database, |out| self.write_games(&unchanging, out))
    }

    /// One game a line, so that the file is never in memory whole.
    fn write_games(&self, db: &Connection, out: &mut dyn Write) -> Result<Exported> {
        let name = json!(profiles::by_id(db, self.id)?.name);
        write!(out, r#"{{"format":"{FORMAT}","version":{VERSION},"name":{name},"games":["#)
            .map_err(not_written)?;
        let all = matches::ids(db, self.id)?;
        let (mut exported, mut bytes) = (Exported { games: 0, left_out: all.unreadable }, 0);
        for id in all.rows {
            let line = match line(db, id, self.core.catalogue) {
                Err(Error::MatchDamaged) => {
                    exported.left_out += 1;
                    continue;
                }
                line => line?,
            };
            let separator = if bytes == 0 { "" } else { "," };
            bytes += line.len() as u64 + 2;
            // With room for the name and for an editor's line endings.
            if bytes > MOST_BYTES / 100 * 99 {
                return Err(Error::FileTooLarge { megabytes: MOST_MEGABYTES });
            }
            write!(out, "{separator}\n{line}").map_err(not_written)?;
            exported.games += usize::from(results::is_played(db, id)?);
        }
        out.write_all(b"\n]}\n").map_err(not_written)?;
        Ok(exported)
    }
}

fn line(db: &Connection, id: i64, catalogue: &Catalogue) -> Result<String> {
    let log = logs::read(db, id)?;
    catalogue.mode(&log.mode).map_err(|_| Error::MatchDamaged)?.replay(&log, |_| {})?;
    let line = serde_json::to_string(&FileGame {
        mode: log.mode,
        settings: log.settings,
        seed: log.seed.to_string(),
        started_at: log.started_at,
        played_at: log.played_at,
        scored_at: log.scored_at,
        in_progress: log.is_live,
        clock_ms: log.clock_ms,
        log: log.entries.iter().map(|entry| serde_json::from_str(entry)).collect::<Result<_, _>>()?,
    })?;
    if is_too_long(&line, log.entries.len()) { Err(Error::MatchDamaged) } else { Ok(line) }
}
