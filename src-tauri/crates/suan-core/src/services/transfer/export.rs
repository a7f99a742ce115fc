use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::{
    FORMAT, FileGame, MOST_BYTES, MOST_MEGABYTES, VERSION, analyses, is_too_long, not_written, write_whole,
};
use crate::play::*;
use crate::services::Player;
use crate::store::{self, Connection, logs, matches, open_to_read, profiles, results};

#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Exported {
    /// As History counts them. Drills and games in which nothing happened are in the file too.
    pub(crate) games: usize,
    /// Games that could not be read, or are too long. With them, the file would not open.
    pub(crate) left_out: usize,
    pub(crate) analyses: usize,
    pub(crate) analyses_left_out: usize,
    pub(crate) classes: usize,
    /// Sets, runs and answers that could not be read.
    pub(crate) class_parts_left_out: usize,
}

impl Player {
    /// It reads through a connection of its own, so play goes on meanwhile.
    pub fn export(&self, path: &Path) -> Result<Exported> {
        let database = self.core.store()?.path().to_owned();
        let mut db = open_to_read(&database)?;
        let unchanging = db.transaction()?;
        write_whole(path, &database, |out| self.write_profile(&unchanging, out))
    }

    fn write_profile(&self, db: &Connection, out: &mut dyn Write) -> Result<Exported> {
        let (name, catalogue) = (json!(profiles::by_id(db, self.id)?.name), self.core.catalogue);
        let mut file = Lines { out, bytes: 0, separator: "" };
        file.frame(&format!(r#"{{"format":"{FORMAT}","version":{VERSION},"name":{name},"games":["#))?;
        let all = matches::ids(db, self.id)?;
        let mut exported = Exported { left_out: all.unreadable, ..Exported::default() };
        for id in all.rows {
            match line(db, id, catalogue) {
                Err(Error::MatchDamaged) => exported.left_out += 1,
                line => {
                    file.item(&line?)?;
                    exported.games += usize::from(results::is_played(db, id)?);
                }
            }
        }
        file.frame("\n],\"analyses\":[")?;
        for id in store::analyses::ids(db, self.id)? {
            match analyses::line(db, self.id, id, catalogue)? {
                None => exported.analyses_left_out += 1,
                Some(line) => {
                    file.item(&line)?;
                    exported.analyses += 1;
                }
            }
        }
        let (teaching, left_out) = super::classes::Teaching::of_profile(db, self.id, catalogue)?;
        (exported.classes, exported.class_parts_left_out) = (teaching.classes.len(), left_out);
        file.frame("\n],\"sets\":[")?;
        teaching.sets.iter().try_for_each(|set| file.item(&serde_json::to_string(set)?))?;
        file.frame("\n],\"classes\":[")?;
        teaching.classes.iter().try_for_each(|class| file.item(&serde_json::to_string(class)?))?;
        file.frame("\n]}\n").map(|()| exported)
    }
}

/// Writes one game, analysis, set or class a line, so that the file is never in memory whole.
struct Lines<'a> {
    out: &'a mut dyn Write,
    bytes: u64,
    separator: &'static str,
}

impl Lines<'_> {
    /// What opens or closes a list.
    fn frame(&mut self, text: &str) -> Result<()> {
        self.separator = "";
        self.out.write_all(text.as_bytes()).map_err(not_written)
    }

    fn item(&mut self, line: &str) -> Result<()> {
        self.bytes += line.len() as u64 + 2;
        // With room for the name and for an editor's line endings.
        if self.bytes > MOST_BYTES / 100 * 99 {
            return Err(Error::FileTooLarge { megabytes: MOST_MEGABYTES });
        }
        write!(self.out, "{}\n{line}", std::mem::replace(&mut self.separator, ",")).map_err(not_written)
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
