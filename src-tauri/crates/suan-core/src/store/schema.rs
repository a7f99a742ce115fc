//! The versions of the database, and the way from each to the latest.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::model::*;

/// Append only: a released migration never changes. A release that adds to what a log may hold adds
/// one too, if only an empty one, so that older releases refuse the file rather than misread it.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("001-first.sql")),
    M::up(include_str!("002-progress.sql")),
    M::up(include_str!("003-results.sql")),
    M::up(include_str!("004-ideas.sql")),
    M::up(include_str!("005-analyses.sql")),
    M::up(include_str!("006-classes.sql")),
];
pub const LATEST: usize = MIGRATIONS.len();

/// 0 for a new file. One from a newer Suan is refused.
pub fn version_of(db: &Connection) -> Result<usize> {
    let version: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    usize::try_from(version).ok().filter(|&version| version <= LATEST).ok_or(Error::StorageNewer)
}

pub fn migrate(db: &mut Connection, version: usize) -> Result<()> {
    Migrations::from_slice(MIGRATIONS).to_version(db, version).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => Error::unexpected(other),
    })
}
