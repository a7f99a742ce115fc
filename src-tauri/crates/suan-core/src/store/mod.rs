//! The SQLite file. Each submodule holds the SQL of one subject.

pub(crate) mod backups;
pub(crate) mod carrying;
pub(crate) mod codes;
pub(crate) mod file;
pub(crate) mod history;
pub(crate) mod levels;
pub(crate) mod logs;
pub(crate) mod matches;
pub(crate) mod mistakes;
pub(crate) mod notices;
mod pages;
pub(crate) mod profiles;
pub(crate) mod rebuild;
pub(crate) mod results;
pub(crate) mod salvaged;
mod schema;
pub(crate) mod scores;
pub(crate) mod study;
pub(crate) mod tallies;

pub use backups::Backup;
pub use codes::CodeTable;
pub(crate) use file::{Store, open_to_read};
pub use history::PastGames;
pub use mistakes::Assignment;
use rusqlite::{Connection, Params, Row, types::Type};
pub use scores::HighScores;
pub(crate) use scores::Placing;
use serde_json::Value;
pub use tallies::Tallies;

use crate::{Error, Result};

/// The rows of a query that could be read, and how many could not.
pub(crate) struct Readable<T> {
    pub rows: Vec<T>,
    pub unreadable: usize,
}

/// Runs a query so that one malformed row does not hide the rest.
fn readable_rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl Fn(&Row) -> rusqlite::Result<T>,
) -> Result<Readable<T>> {
    let mut statement = db.prepare_cached(sql)?;
    let mut rows = statement.query(params)?;
    let mut found = Readable { rows: Vec::new(), unreadable: 0 };
    while let Some(row) = rows.next()? {
        match read(row) {
            Ok(value) => found.rows.push(value),
            Err(error) => {
                log::warn!("skipped a malformed row: {error}");
                found.unreadable += 1;
            }
        }
    }
    Ok(found)
}

/// For the rows of one match, which is damaged if any of them is.
fn intact<T>(found: Readable<T>) -> Result<Vec<T>> {
    if found.unreadable == 0 { Ok(found.rows) } else { Err(Error::MatchDamaged) }
}

fn json(row: &Row, column: usize) -> rusqlite::Result<Value> {
    serde_json::from_str(&row.get::<_, String>(column)?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}
