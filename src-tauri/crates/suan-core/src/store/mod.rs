//! The SQLite file. Each submodule holds the SQL of one subject, and shares the imports and helpers here.

pub mod analyses;
pub mod backups;
pub mod branches;
pub mod class_copies;
pub mod classes;
pub mod codes;
pub mod file;
pub mod findings;
pub mod history;
pub mod levels;
pub mod logs;
pub mod matches;
pub mod mistakes;
pub mod notices;
mod pages;
pub mod profiles;
pub mod rebuild;
pub mod results;
pub mod runs;
pub mod salvaged;
mod schema;
pub mod scores;
pub mod tallies;

pub use file::{Store, open_to_read};
pub use rusqlite::Connection;
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Params, Row, params};

use crate::play::*;

/// The rows of a query that could be read, and how many could not.
pub struct Readable<T> {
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

fn exists(db: &Connection, sql: &str, params: impl Params) -> Result<bool> {
    Ok(db.prepare_cached(sql)?.exists(params)?)
}

fn run(db: &Connection, sql: &str, params: impl Params) -> Result<()> {
    Ok(db.prepare_cached(sql)?.execute(params).map(drop)?)
}

/// For the rows of one match, which is damaged if any of them is.
fn intact<T>(found: Readable<T>) -> Result<Vec<T>> {
    if found.unreadable == 0 { Ok(found.rows) } else { Err(Error::MatchDamaged) }
}

fn json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}
