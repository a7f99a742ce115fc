//! Copies of the database: a week of daily ones, and those that are kept beside it.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::*;

const FOLDER: &str = "backups";
const COPIES_KEPT: usize = 7;
const UNCHECKED: &str = "unchecked.tmp";
/// How the names of the files beside the database start.
const ON_OFFER: &str = "suan-last-good-";
const ANSWERED: &str = "suan-answered-";
pub const REPAIRED: &str = "suan-repaired-";
pub const DAMAGED: &str = "suan-damaged-";

/// Numbered as well as dated, so that a wrong clock cannot make a new copy pass for the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct BackupFile {
    number: u64,
    pub day: Date,
    pub path: PathBuf,
}

fn files_in(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter_map(|file| Some((file.file_name().into_string().ok()?, file.path())))
}

/// The latest first.
fn copies_in(folder: &Path, prefix: &str) -> Vec<BackupFile> {
    let copy = |(name, path): (String, PathBuf)| {
        let (day, number) = name.strip_prefix(prefix)?.strip_suffix(".sqlite3")?.rsplit_once('-')?;
        Some(BackupFile { number: number.parse().ok()?, day: day.parse().ok()?, path })
    };
    let mut copies = Vec::from_iter(files_in(folder).filter_map(copy));
    copies.sort_by(|a, b| b.cmp(a));
    copies
}

fn daily(database: &Path) -> Vec<BackupFile> {
    copies_in(&database.with_file_name(FOLDER), "suan-")
}

pub fn latest_day(database: &Path) -> Option<Date> {
    daily(database).first().map(|copy| copy.day)
}

/// The daily copies that pass their check, the latest first.
pub fn good(database: &Path) -> impl Iterator<Item = BackupFile> {
    daily(database).into_iter().filter(|copy| check(&copy.path).is_ok())
}

impl BackupFile {
    fn beside(&self, database: &Path, prefix: &str) -> PathBuf {
        database.with_file_name(format!("{prefix}{}-{}.sqlite3", self.day, self.number))
    }

    /// Puts it where the days to come cannot rotate it away, unless it has been offered already.
    pub fn offer(&self, database: &Path) -> Result<()> {
        let [offered, answered] = [ON_OFFER, ANSWERED].map(|prefix| self.beside(database, prefix));
        if !offered.exists() && !answered.exists() {
            let unfinished = database.with_file_name(UNCHECKED);
            file::copy(&open_to_read(&self.path)?, &unfinished)?;
            fs::rename(unfinished, offered)?;
        }
        Ok(())
    }

    /// Ends its offer. It is kept after a yes too, for the sake of any game that could not be read.
    pub fn answer(&self, database: &Path) -> Result<()> {
        Ok(fs::rename(&self.path, self.beside(database, ANSWERED))?)
    }

    /// In the latest version. The file stays as it is.
    pub fn load(&self) -> Result<Connection> {
        let mut db = Connection::open("")?;
        db.restore("main", &self.path, None::<fn(rusqlite::backup::Progress)>)?;
        schema::version_of(&db)?;
        schema::migrate(&mut db, schema::LATEST).map(|()| db)
    }
}

/// The copies that nobody has said yes or no to, the latest first.
pub fn on_offer(database: &Path) -> Vec<BackupFile> {
    copies_in(database.parent().unwrap_or(database), ON_OFFER)
}

fn check(path: &Path) -> Result<()> {
    let db = open_to_read(path)?;
    file::check(&db, true)?;
    if has_had_profiles(&db)? { Ok(()) } else { Err(Error::StorageDamaged) }
}

pub fn has_had_profiles(db: &Connection) -> Result<bool> {
    exists(db, "SELECT 1 FROM sqlite_sequence WHERE name = 'profiles'", [])
}

/// Erases a profile from every copy that can be changed, or a backup would one day bring it back.
pub fn erase_from_copies(database: &Path, profile: i64, created_at: i64) {
    let erase = |path: &Path| {
        let db = Connection::open(path)?;
        db.execute_batch("PRAGMA foreign_keys = ON")?;
        if db.execute("DELETE FROM profiles WHERE id = ?1 AND created_at = ?2", [profile, created_at])? > 0 {
            db.execute_batch("VACUUM")?;
        }
        Ok::<_, Error>(())
    };
    let folder = database.parent().unwrap_or(database);
    for (name, path) in files_in(folder).chain(files_in(&folder.join(FOLDER))) {
        let erased = match name {
            // It holds nothing that the database lacks.
            _ if name.starts_with(REPAIRED) => fs::remove_file(&path).map_err(Error::from),
            _ if name.starts_with("suan-") && name.ends_with(".sqlite3") && !name.starts_with(DAMAGED) => {
                erase(&path)
            }
            _ => Ok(()),
        };
        erased.inspect_err(|error| log::warn!("could not erase a profile from {name}: {error:?}")).ok();
    }
}

/// Takes the day's copy, while play goes on. One that fails its check replaces nothing.
pub fn take(database: &Path, day: Date) -> Result<()> {
    let folder = database.with_file_name(FOLDER);
    fs::create_dir_all(&folder)?;
    let (unchecked, earlier) = (folder.join(UNCHECKED), daily(database));
    let number = earlier.first().map_or(1, |latest| latest.number.saturating_add(1));
    let checked = file::copy(&open_to_read(database)?, &unchecked).and_then(|()| check(&unchecked));
    checked.inspect_err(|_| drop(fs::remove_file(&unchecked)))?;
    fs::rename(unchecked, folder.join(format!("suan-{day}-{number}.sqlite3")))?;
    earlier.iter().skip(COPIES_KEPT - 1).try_for_each(|old| Ok(fs::remove_file(&old.path)?))
}
