//! A week of daily copies of the database.

use std::{
    fs,
    path::{Path, PathBuf},
};

use jiff::civil::Date;
use rusqlite::Connection;

use super::file::open_to_read;
use crate::{Error, Result};

const FOLDER: &str = "backups";
const COPIES_KEPT: usize = 7;
const UNCHECKED: &str = "unchecked.tmp";

/// Numbered as well as dated, so that a wrong clock cannot make a new copy pass for the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Copy {
    number: u64,
    pub day: Date,
    pub path: PathBuf,
}

/// The latest first.
fn copies(database: &Path) -> Vec<Copy> {
    let copy = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_prefix("suan-")?.strip_suffix(".sqlite3")?;
        let (day, number) = name.rsplit_once('-')?;
        Some(Copy { number: number.parse().ok()?, day: day.parse().ok()?, path })
    };
    let files = fs::read_dir(database.with_file_name(FOLDER)).into_iter().flatten().flatten();
    let mut copies: Vec<Copy> = files.filter_map(|file| copy(file.path())).collect();
    copies.sort_by(|a, b| b.cmp(a));
    copies
}

pub(crate) fn latest_day(database: &Path) -> Option<Date> {
    copies(database).first().map(|copy| copy.day)
}

/// The last good copy. It is also put where the days to come cannot rotate it away, in case nobody takes it now.
pub(crate) fn rescue(database: &Path) -> Option<Copy> {
    let good = copies(database).into_iter().find(|copy| check(&copy.path).is_ok())?;
    let kept = database.with_file_name(format!("suan-last-good-{}-{}.sqlite3", good.day, good.number));
    if !kept.exists()
        && let Err(error) =
            fs::hard_link(&good.path, &kept).or_else(|_| fs::copy(&good.path, &kept).map(drop))
    {
        log::warn!("could not keep the last good copy: {error}");
    }
    Some(good)
}

fn check(path: &Path) -> Result<()> {
    let db = open_to_read(path)?;
    let is_whole = db.pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0))? == "ok";
    let is_linked = !db.prepare("PRAGMA foreign_key_check")?.exists([])?;
    if is_whole && is_linked && has_had_profiles(&db)? { Ok(()) } else { Err(Error::StorageDamaged) }
}

pub(crate) fn has_had_profiles(db: &Connection) -> Result<bool> {
    Ok(db.prepare_cached("SELECT 1 FROM sqlite_sequence WHERE name = 'profiles'")?.exists([])?)
}

/// The day's copy, to be taken on a worker thread while play goes on.
pub struct Backup {
    database: PathBuf,
    day: Date,
}

impl Backup {
    pub(crate) fn if_due(database: &Path, day: Date) -> Option<Self> {
        let is_due = latest_day(database) != Some(day);
        is_due.then(|| Self { database: database.to_owned(), day })
    }

    /// A copy that fails its check replaces nothing.
    pub fn take(self) -> Result<()> {
        let folder = self.database.with_file_name(FOLDER);
        fs::create_dir_all(&folder)?;
        let (unchecked, earlier) = (folder.join(UNCHECKED), copies(&self.database));
        let number = earlier.first().map_or(1, |latest| latest.number.saturating_add(1));
        let checked = copy(&open_to_read(&self.database)?, &unchecked).and_then(|()| check(&unchecked));
        checked.inspect_err(|_| drop(fs::remove_file(&unchecked)))?;
        fs::rename(unchecked, folder.join(format!("suan-{}-{number}.sqlite3", self.day)))?;
        earlier.iter().skip(COPIES_KEPT - 1).try_for_each(|old| Ok(fs::remove_file(&old.path)?))
    }
}

/// Writes a compact copy, and waits until it is on the disk. It replaces one that a crash left unfinished.
pub(super) fn copy(db: &Connection, to: &Path) -> Result<()> {
    let file = fs::File::create(to)?;
    // Bound as bytes, because a path need not be Unicode.
    db.execute("VACUUM INTO CAST(?1 AS TEXT)", [to.as_os_str().as_encoded_bytes()])?;
    Ok(file.sync_all()?)
}
