//! What happens when the database is damaged or missing. `docs/data.md` has it as a player meets it.

mod analyses;
mod audit;
pub(crate) mod offer;

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::play::*;
use crate::services::branches;
use crate::store::file::{self, INDEX_SUFFIX, LOG_SUFFIX, beside};
use crate::store::{self, Connection, Store, backups, notices, rebuild};

pub(crate) use audit::Salvage;

/// Opens the database, mending it first if need be, with all that follows from its logs up to date.
pub(crate) fn open(folder: &Path, now_ms: i64, catalogue: &'static Catalogue) -> Result<Store> {
    let mut store = match Store::open(folder, now_ms) {
        Err(Error::StorageDamaged) => {
            mend(&file::database_in(folder), now_ms, catalogue)?;
            // The file is sound now, so the fault is in reading it.
            Store::open(folder, now_ms)
                .map_err(|error| if error == Error::StorageDamaged { Error::StorageFailed } else { error })?
        }
        opened => opened?,
    };
    if notices::get::<bool>(&store, notices::STALE)?.is_some() {
        store.write(|db| {
            branches::restate_all(db, catalogue)?;
            store::analyses::restore_drills(db)?;
            notices::clear(db, notices::STALE)
        })?;
        store.scrub().inspect_err(|error| log::warn!("could not scrub the database: {error:?}")).ok();
    }
    Ok(store)
}

/// Puts a sound file in the place of a damaged one, which is kept. If it fails, nothing has changed.
pub(crate) fn mend(database: &Path, now_ms: i64, catalogue: &'static Catalogue) -> Result<()> {
    let workshop = database.with_file_name("mending");
    fs::remove_dir_all(&workshop).ok();
    fs::create_dir(&workshop)?;
    let mended = mend_in(&workshop, database, now_ms, catalogue);
    fs::remove_dir_all(&workshop).ok();
    mended
}

fn mend_in(workshop: &Path, database: &Path, now_ms: i64, catalogue: &'static Catalogue) -> Result<()> {
    let (copy, rebuilt) = (workshop.join("damaged.sqlite3"), workshop.join("rebuilt.sqlite3"));
    for suffix in ["", LOG_SUFFIX] {
        if_there(fs::copy(beside(database, suffix), beside(&copy, suffix)))?;
    }
    // SQLite reports some failures to read as damage. These bytes were read well, so they settle it.
    if file::open_checked(&copy, true).map(drop) != Err(Error::StorageDamaged) {
        file::clear_suspicion(database);
        return Ok(());
    }
    // SQLite discards the write-ahead log of an empty file.
    let padded = fs::File::options().create(true).truncate(false).write(true).open(&copy)?;
    padded.set_len(padded.metadata()?.len().max(1))?;
    drop(padded);

    let (db, inventory) = rebuild::salvage(&copy)?;
    let transaction = db.unchecked_transaction()?;
    let salvage = audit::complete(&db, inventory, backup_of(&db, database)?, catalogue)?;
    let prefix = if salvage.is_some() { backups::DAMAGED } else { backups::REPAIRED };
    let kept = (now_ms..).map(|number| database.with_file_name(format!("{prefix}{number}.sqlite3")));
    let kept = kept.into_iter().find(|name| !name.exists()).ok_or(Error::StorageFailed)?;
    log::warn!("rebuilt the database, and kept the old one as {}", kept.display());
    if let Some(salvage) = salvage {
        notices::set(&db, notices::SALVAGE, Salvage { kept_as: kept.display().to_string(), ..salvage })?;
    }
    notices::set(&db, notices::STALE, true)?;
    transaction.commit()?;
    file::copy(&db, &rebuilt)?;

    replace(database, &rebuilt, &kept).inspect_err(|_| {
        fs::rename(beside(&kept, LOG_SUFFIX), beside(database, LOG_SUFFIX)).ok();
        fs::remove_file(&kept).ok();
    })
}

fn replace(database: &Path, rebuilt: &Path, kept: &Path) -> Result<()> {
    // Copied, not moved, so that a crash here leaves it to be mended again.
    if_there(fs::copy(database, kept).and_then(|_| fs::File::options().write(true).open(kept)?.sync_all()))?;
    if_there(fs::rename(beside(database, LOG_SUFFIX), beside(kept, LOG_SUFFIX)))?;
    if_there(fs::remove_file(beside(database, INDEX_SUFFIX)))?;
    Ok(fs::rename(rebuilt, database)?)
}

/// The latest good copy with the same past as `db`.
fn backup_of(db: &Connection, database: &Path) -> Result<Option<(backups::BackupFile, Connection)>> {
    for copy in backups::good(database) {
        let backup = match copy.load() {
            Err(Error::StorageNewer) => continue,
            loaded => loaded?,
        };
        if rebuild::is_backup_of(&backup, db)? {
            return Ok(Some((copy, backup)));
        }
    }
    Ok(None)
}

fn if_there<T>(outcome: std::io::Result<T>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}
