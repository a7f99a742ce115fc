//! A profile's own matches, to look back at.

use rusqlite::{Connection, Row, params};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{matches, readable_rows};
use crate::{Error, Result};

const GAMES_A_PAGE: usize = 30;

#[derive(Debug, Serialize, TS)]
pub struct PastGames {
    /// The latest first.
    pub(crate) games: Vec<PastGame>,
    pub(crate) has_more: bool,
    pub(crate) unreadable: usize,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct PastGame {
    pub id: i64,
    pub kind: String,
    pub is_live: bool,
    pub played_at: i64,
    #[ts(type = "any")]
    pub summary: Value,
}

/// A match with its whole log.
pub(crate) struct Record {
    pub kind: String,
    pub settings: Value,
    pub is_live: bool,
    pub entries: Vec<String>,
}

fn json(row: &Row, column: usize) -> rusqlite::Result<Value> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into())
    })
}

/// Matches with no summary, in which nothing happened, are left out.
pub fn page(db: &Connection, profile: i64, kinds: &[String], page: u32) -> Result<PastGames> {
    let sql = "SELECT id, kind, state = 'live', played_at, summary FROM matches
               WHERE profile_id = ?1 AND kind IN (SELECT value FROM json_each(?2))
                 AND state != 'damaged' AND summary != 'null'
               ORDER BY id DESC LIMIT ?3 + 1 OFFSET ?3 * ?4";
    let params = params![profile, serde_json::to_string(kinds)?, GAMES_A_PAGE as i64, page];
    let mut found = readable_rows(db, sql, params, |row| {
        let (id, kind, is_live, played_at) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
        Ok(PastGame { id, kind, is_live, played_at, summary: json(row, 4)? })
    })?;
    let has_more = found.rows.len() + found.unreadable > GAMES_A_PAGE;
    found.rows.truncate(GAMES_A_PAGE);
    Ok(PastGames { games: found.rows, has_more, unreadable: found.unreadable })
}

pub(crate) fn record(db: &Connection, profile: i64, id: i64) -> Result<Record> {
    let sql = "SELECT kind, settings, state = 'live' FROM matches WHERE profile_id = ?1 AND id = ?2";
    let mut found =
        readable_rows(db, sql, [profile, id], |row| Ok((row.get(0)?, json(row, 1)?, row.get(2)?)))?;
    let (kind, settings, is_live) = found.rows.pop().ok_or(Error::NoSuchGame)?;
    let entries = matches::entries_from(db, id, 0)?.into_iter().map(|(_, entry)| entry).collect();
    Ok(Record { kind, settings, is_live, entries })
}
