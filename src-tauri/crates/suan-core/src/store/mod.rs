//! The SQLite file. Each submodule holds the SQL of one table.

mod file;
pub(crate) mod history;
pub(crate) mod levels;
pub(crate) mod matches;
pub(crate) mod profiles;
pub(crate) mod scores;
pub(crate) mod tallies;

pub(crate) use file::Store;
pub use history::PastGames;
use rusqlite::{Connection, Params, Row};
pub use scores::HighScores;
pub(crate) use scores::Placing;
pub use tallies::Tallies;

use crate::Result;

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
