//! Opening the database, and making changes to it durable.

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::schema;
use crate::model::*;

const FILE_NAME: &str = "suan.sqlite3";
pub const LOG_SUFFIX: &str = "-wal";
pub const INDEX_SUFFIX: &str = "-shm";
/// A file of this name asks the next launch for the thorough check, because damage was met in use.
const SUSPECT_SUFFIX: &str = "-suspect";
/// Short, because a player is waiting and can retry.
const LOCK_PATIENCE: Duration = Duration::from_millis(500);
/// SQLite's own checkpoints are off, because they do not truncate. This many writes are about its 1,000 pages.
const WRITES_BETWEEN_CHECKPOINTS: u32 = 250;
const STATEMENTS_CACHED: usize = 128;

pub struct Store {
    db: Connection,
    path: PathBuf,
    /// SQLite settles for reading when a file is protected, and never looks again.
    was_refused: bool,
    /// The write-ahead log holds something more than moves of the open match.
    is_checkpoint_due: bool,
    writes: u32,
    sitting: u32,
}

pub fn database_in(folder: &Path) -> PathBuf {
    folder.join(FILE_NAME)
}

pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// For reading.
impl Deref for Store {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.db
    }
}

impl Store {
    /// Opens or creates the database. One that seems damaged is refused untouched.
    pub fn open(folder: &Path, now_ms: i64) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let path = database_in(folder);
        unprotect_side_files(&path);
        let mut db = open_checked(&path, beside(&path, SUSPECT_SUFFIX).exists())?;
        clear_suspicion(&path);
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        configure(&db)?;
        upgrade(&mut db, &path, now_ms)?;
        let sitting = rand::random();
        let mut store = Self { db, path, was_refused: false, is_checkpoint_due: true, writes: 0, sitting };
        store.checkpoint_if_due();
        Ok(store)
    }

    #[cfg(test)]
    pub fn connection(&mut self) -> &mut Connection {
        &mut self.db
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Drawn at each opening, so it differs between copies of the file, and before and after a repair.
    pub fn sitting(&self) -> u32 {
        self.sitting
    }

    /// Makes all of a change durable in the database file itself, or none of it.
    pub fn write<T>(&mut self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let value = self.write_move(change)?;
        self.checkpoint();
        Ok(value)
    }

    /// As durable, and quicker, but the change may stay in the write-ahead log until [`Self::checkpoint`].
    pub fn write_move<T>(&mut self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if self.was_refused || self.db.is_readonly("main")? {
            self.reopen()?;
        }
        let value = self.transact(change).inspect_err(|error| {
            self.was_refused = *error == Error::StorageReadOnly;
            if *error == Error::StorageDamaged {
                suspect_damage(&self.path);
            }
        })?;
        self.writes = (self.writes + 1) % WRITES_BETWEEN_CHECKPOINTS;
        self.is_checkpoint_due |= self.writes == 0;
        self.checkpoint_if_due();
        Ok(value)
    }

    /// Empties the write-ahead log into the database file, so that losing the log loses nothing so far.
    pub fn checkpoint(&mut self) {
        self.is_checkpoint_due = true;
        self.checkpoint_if_due();
    }

    /// A backup or an export that is reading holds it up. Nobody waits: the next write tries again.
    pub fn checkpoint_if_due(&mut self) {
        if !self.is_checkpoint_due {
            return;
        }
        // Truncated, because the first part of an old log would be replayed over newer pages.
        let is_busy = (self.db.busy_timeout(Duration::ZERO))
            .and_then(|()| self.db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0)));
        self.is_checkpoint_due = is_busy.unwrap_or(true);
        self.db.busy_timeout(LOCK_PATIENCE).ok();
    }

    /// Rewrites the file, so that nothing that was ever deleted is left in its bytes.
    pub fn scrub(&mut self) -> Result<()> {
        self.db.execute_batch("VACUUM")?;
        self.checkpoint();
        Ok(())
    }

    fn reopen(&mut self) -> Result<()> {
        self.was_refused = true;
        unprotect_side_files(&self.path);
        // Connections in one process share the open side files, so the old one must close first.
        self.db = Connection::open_in_memory()?;
        self.db = Connection::open(&self.path)?;
        configure(&self.db)?;
        self.was_refused = false;
        Ok(())
    }

    fn transact<T>(&mut self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let value = change(&transaction)?;
        transaction.commit()?;
        Ok(value)
    }
}

pub fn suspect_damage(database: &Path) {
    // If this fails, the damage is met again.
    fs::write(beside(database, SUSPECT_SUFFIX), "").ok();
}

pub fn clear_suspicion(database: &Path) {
    fs::remove_file(beside(database, SUSPECT_SUFFIX)).ok();
}

/// SQLite gives its side files the permissions of a protected database, and whoever lifts the
/// protection will not think of them.
fn unprotect_side_files(path: &Path) {
    let Ok(database) = fs::metadata(path) else { return };
    for file in [LOG_SUFFIX, INDEX_SUFFIX].map(|suffix| beside(path, suffix)) {
        if fs::metadata(&file).is_ok_and(|side| side.permissions().readonly()) {
            // If this fails, so does the next write, which reports it.
            fs::set_permissions(file, database.permissions()).ok();
        }
    }
}

/// Writes nothing to the file, even when the connection closes.
pub fn open_checked(path: &Path, is_thorough: bool) -> Result<Connection> {
    let size = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
    let has_log = size(&beside(path, LOG_SUFFIX)) > 0;
    // SQLite would take an emptied file for a new one, and discard the moves in its write-ahead log.
    if size(path) == 0 && has_log {
        return Err(Error::StorageDamaged);
    }
    let db = Connection::open(path)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    schema::version_of(&db)?;
    check(&db, is_thorough).map(|()| db)
}

/// The quick check reads every page. The thorough one also compares indexes with tables, and rows with their owners.
pub(super) fn check(db: &Connection, is_thorough: bool) -> Result<()> {
    let pragma = if is_thorough { "integrity_check" } else { "quick_check" };
    let is_sound = || {
        let verdict: String = db.pragma_query_value(None, pragma, |row| row.get(0))?;
        Ok(verdict == "ok" && !(is_thorough && db.prepare("PRAGMA foreign_key_check")?.exists([])?))
    };
    match is_sound() {
        Ok(true) => Ok(()),
        Err(error) if !is_damage(&error) => Err(error.into()),
        _ => Err(Error::StorageDamaged),
    }
}

/// Whether the fault is in what was read, and not in the reading.
pub(super) fn is_damage(error: &rusqlite::Error) -> bool {
    use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase, TooBig, Unknown};
    error
        .sqlite_error_code()
        .is_none_or(|code| matches!(code, DatabaseCorrupt | NotADatabase | TooBig | Unknown))
}

/// A connection for a worker thread, which sees the database as it was when its transaction began.
pub fn open_to_read(path: &Path) -> Result<Connection> {
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

fn upgrade(db: &mut Connection, path: &Path, now_ms: i64) -> Result<()> {
    match schema::version_of(db)? {
        schema::LATEST => return Ok(()),
        0 => {}
        version => {
            // Named only once it is whole, so that a crash or a full disk leaves no half of one.
            let unfinished = path.with_file_name("unfinished-copy.tmp");
            copy(db, &unfinished).inspect_err(|_| drop(fs::remove_file(&unfinished)))?;
            fs::rename(unfinished, path.with_file_name(format!("suan-version-{version}-{now_ms}.sqlite3")))?;
        }
    }
    schema::migrate(db, schema::LATEST)
}

/// Writes a compact copy, and waits until it is on the disk. It replaces one that a crash left unfinished.
pub fn copy(db: &Connection, to: &Path) -> Result<()> {
    let file = fs::File::create(to)?;
    // Bound as bytes, because a path need not be Unicode.
    db.execute("VACUUM INTO CAST(?1 AS TEXT)", [to.as_os_str().as_encoded_bytes()])?;
    Ok(file.sync_all()?)
}

fn configure(db: &Connection) -> Result<()> {
    db.busy_timeout(LOCK_PATIENCE)?;
    db.set_prepared_statement_cache_capacity(STATEMENTS_CACHED);
    // On macOS a plain fsync leaves the data in the drive's cache.
    Ok(db.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA checkpoint_fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA journal_mode = WAL;
         PRAGMA wal_autocheckpoint = 0;",
    )?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_taken_before_migrating() {
        let folder = tempfile::tempdir().unwrap();
        schema::migrate(&mut Connection::open(database_in(folder.path())).unwrap(), 2).unwrap();
        let store = Store::open(folder.path(), 7).unwrap();
        let copy = Connection::open(folder.path().join("suan-version-2-7.sqlite3")).unwrap();
        assert_eq!([&store.db, &copy].map(schema::version_of), [Ok(schema::LATEST), Ok(2)]);
    }

    #[test]
    fn a_write_asks_the_drive_to_empty_its_cache() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path(), 1).unwrap();
        for pragma in ["fullfsync", "checkpoint_fullfsync"] {
            assert_eq!(store.db.pragma_query_value(None, pragma, |row| row.get(0)), Ok(true));
        }
    }

    #[test]
    fn a_long_game_empties_the_write_ahead_log_now_and_then() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path(), 1).unwrap();
        let sizes = Vec::from_iter((0..WRITES_BETWEEN_CHECKPOINTS).map(|number| {
            store.write_move(|db| Ok(db.execute("REPLACE INTO notices VALUES ('', ?1)", [number])?)).unwrap();
            fs::metadata(beside(&store.path, LOG_SUFFIX)).unwrap().len()
        }));
        assert!(sizes[0] > 0 && sizes.last() == Some(&0));
    }

    #[test]
    fn a_file_opened_for_reading_is_written_once_that_is_allowed() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path(), 1).unwrap();
        store.db = open_to_read(&store.path).unwrap();
        assert_eq!(store.write(|db| Ok(db.execute("DELETE FROM levels", [])?)), Ok(0));
    }

    #[test]
    fn making_the_database_writable_again_is_enough_for_its_side_files_too() {
        let folder = tempfile::tempdir().unwrap();
        drop(Store::open(folder.path(), 1).unwrap());
        let [database, side_file] = ["", "-shm"].map(|end| folder.path().join(format!("{FILE_NAME}{end}")));
        let writable = fs::metadata(&database).unwrap().permissions();
        let mut protected = writable.clone();
        protected.set_readonly(true);
        fs::set_permissions(&database, protected).unwrap();
        let mut store = Store::open(folder.path(), 2).unwrap();
        let write = |db: &Connection| {
            Ok(db.execute("INSERT INTO profiles (name, name_key, created_at) VALUES ('', '', 0)", [])?)
        };
        // Root can write to any file, so there the refusal is played.
        let refused = store.write(|db| write(db).and(Err::<(), _>(Error::StorageReadOnly)));
        assert_eq!(refused, Err(Error::StorageReadOnly));
        assert!(fs::metadata(&side_file).unwrap().permissions().readonly());

        fs::set_permissions(&database, writable).unwrap();
        assert_eq!(store.write(write), Ok(1));
        assert!(!fs::metadata(&side_file).unwrap().permissions().readonly());
    }
}
