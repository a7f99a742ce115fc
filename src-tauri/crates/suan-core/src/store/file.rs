use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, OpenFlags, TransactionBehavior, backup::Progress, config::DbConfig};
use rusqlite_migration::{M, Migrations};

use super::backups;
use crate::{Error, Result};

const FILE_NAME: &str = "suan.sqlite3";
const SIDE_FILES: [&str; 2] = ["-wal", "-shm"];
/// Append only: a released migration never changes. A release that adds to what a log may hold adds
/// one too, if only an empty one, so that older releases refuse the file rather than misread it.
const MIGRATIONS: &[M] = &[M::up(include_str!("001-first.sql")), M::up(include_str!("002-progress.sql"))];
/// Short, because a player is waiting and can retry.
const LOCK_PATIENCE: Duration = Duration::from_millis(500);
const STATEMENTS_CACHED: usize = 64;

pub(crate) struct Store {
    db: Connection,
    path: PathBuf,
    /// SQLite settles for reading when a file is protected, and never looks again.
    was_refused: bool,
}

impl Store {
    /// Opens or creates the database. Also returns where a damaged one was moved, if it was.
    pub fn open(folder: &Path, now_ms: i64) -> Result<(Self, Option<PathBuf>)> {
        fs::create_dir_all(folder)?;
        let path = folder.join(FILE_NAME);
        unprotect_side_files(&path);
        let (db, set_aside) = match connect(&path, MIGRATIONS, now_ms) {
            Err(Error::StorageDamaged) => {
                let aside = set_aside(&path, now_ms)?;
                (connect(&path, MIGRATIONS, now_ms)?, Some(aside))
            }
            other => (other?, None),
        };
        Ok((Self { db, path, was_refused: false }, set_aside))
    }

    pub fn read(&self) -> &Connection {
        &self.db
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces everything with a copy, in one transaction, and brings that up to date.
    pub fn restore(&mut self, copy: &Path, now_ms: i64) -> Result<()> {
        if version_of(&open_to_read(copy)?)? > MIGRATIONS.len() as i64 {
            return Err(Error::StorageNewer);
        }
        self.db.restore("main", copy, None::<fn(Progress)>)?;
        migrate(&mut self.db, &self.path, MIGRATIONS, now_ms)
    }

    /// Makes all of a change durable, or none of it.
    pub fn write<T>(&mut self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if self.was_refused || self.db.is_readonly("main")? {
            self.reopen()?;
        }
        self.transact(change).inspect_err(|error| self.was_refused = *error == Error::StorageReadOnly)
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

/// SQLite gives its side files the permissions of a protected database, and whoever lifts the
/// protection will not think of them.
fn unprotect_side_files(path: &Path) {
    let Ok(database) = fs::metadata(path) else { return };
    for suffix in SIDE_FILES {
        let file = path.with_file_name(format!("{FILE_NAME}{suffix}"));
        if fs::metadata(&file).is_ok_and(|side| side.permissions().readonly()) {
            // If this fails, so does the next write, which reports it.
            fs::set_permissions(file, database.permissions()).ok();
        }
    }
}

fn connect(path: &Path, migrations: &[M], now_ms: i64) -> Result<Connection> {
    // SQLite would take an emptied file for a new one, and discard the moves in its write-ahead log.
    let size = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
    if size(path) == 0 && size(&path.with_file_name(format!("{FILE_NAME}-wal"))) > 0 {
        return Err(Error::StorageDamaged);
    }
    let mut db = Connection::open(path)?;
    // Until the file proves ours and sound, closing it must not write to it.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    if version_of(&db)? > migrations.len() as i64 {
        return Err(Error::StorageNewer);
    }
    if db.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))? != "ok" {
        return Err(Error::StorageDamaged);
    }
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    configure(&db)?;
    migrate(&mut db, path, migrations, now_ms)?;
    Ok(db)
}

/// A connection for a worker thread, which sees the database as it was when its transaction began.
pub(crate) fn open_to_read(path: &Path) -> Result<Connection> {
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

fn version_of(db: &Connection) -> Result<i64> {
    Ok(db.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

fn migrate(db: &mut Connection, path: &Path, migrations: &[M], now_ms: i64) -> Result<()> {
    let version = version_of(db)?;
    if version == migrations.len() as i64 {
        return Ok(());
    }
    if version > 0 {
        // Named only once it is whole, so that a crash or a full disk leaves no half of one.
        let unfinished = path.with_file_name("unfinished-copy.tmp");
        backups::copy(db, &unfinished).inspect_err(|_| drop(fs::remove_file(&unfinished)))?;
        fs::rename(unfinished, path.with_file_name(format!("suan-version-{version}-{now_ms}.sqlite3")))?;
    }
    Migrations::from_slice(migrations).to_latest(db).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => Error::unexpected(other),
    })
}

fn configure(db: &Connection) -> Result<()> {
    db.busy_timeout(LOCK_PATIENCE)?;
    db.set_prepared_statement_cache_capacity(STATEMENTS_CACHED);
    Ok(db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL;")?)
}

fn set_aside(path: &Path, now_ms: i64) -> Result<PathBuf> {
    let name = format!("suan-damaged-{now_ms}.sqlite3");
    // The write-ahead log goes first: beside a new database it would be discarded.
    for suffix in SIDE_FILES.into_iter().chain([""]) {
        let file = path.with_file_name(format!("{FILE_NAME}{suffix}"));
        if file.exists() {
            fs::rename(file, path.with_file_name(format!("{name}{suffix}")))?;
        }
    }
    Ok(path.with_file_name(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_taken_before_migrating() {
        let folder = tempfile::tempdir().unwrap();
        drop(Store::open(folder.path(), 1).unwrap());
        let later = [MIGRATIONS, &[M::up("DROP TABLE levels")]].concat();
        let db = connect(&folder.path().join(FILE_NAME), &later, 2).unwrap();
        let copy =
            Connection::open(folder.path().join(format!("suan-version-{}-2.sqlite3", MIGRATIONS.len())))
                .unwrap();
        assert!(!db.table_exists(None, "levels").unwrap());
        assert!(copy.table_exists(None, "levels").unwrap());
    }

    #[test]
    fn a_file_opened_for_reading_is_written_once_that_is_allowed() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, _) = Store::open(folder.path(), 1).unwrap();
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
        let (mut store, _) = Store::open(folder.path(), 2).unwrap();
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
