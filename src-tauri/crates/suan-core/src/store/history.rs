//! Matches to look back at.

use std::ops::Range;

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{json, readable_rows};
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
    pub settings: Value,
    #[ts(type = "any")]
    pub summary: Value,
    /// The points that went into a table, which help can make fewer than the game's.
    pub counted: Option<i64>,
    /// Its win or draw did not count.
    pub is_helped_result: bool,
}

/// Matches with no summary, in which nothing happened, are left out.
pub fn page(
    db: &Connection,
    profile: i64,
    kinds: &[String],
    span: Option<Range<i64>>,
    page: u32,
) -> Result<PastGames> {
    let sql = "SELECT id, kind, state = 'live', played_at, settings, summary, points, verdict IS 'helped'
               FROM matches INDEXED BY matches_by_date LEFT JOIN scores ON match_id = id
               WHERE matches.profile_id = ?1 AND played_at >= ?5 AND played_at < ?6
                 AND kind IN (SELECT value FROM json_each(?2)) AND state != 'damaged' AND summary != 'null'
               ORDER BY played_at DESC, id DESC LIMIT ?3 + 1 OFFSET ?3 * ?4";
    let Range { start, end } = span.unwrap_or(i64::MIN..i64::MAX);
    let params = params![profile, serde_json::to_string(kinds)?, GAMES_A_PAGE as i64, page, start, end];
    let mut found = readable_rows(db, sql, params, |row| {
        let (id, kind, is_live, played_at) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
        let (settings, summary, counted, is_helped_result) =
            (json(row, 4)?, json(row, 5)?, row.get(6)?, row.get(7)?);
        Ok(PastGame { id, kind, is_live, played_at, settings, summary, counted, is_helped_result })
    })?;
    let has_more = found.rows.len() + found.unreadable > GAMES_A_PAGE;
    found.rows.truncate(GAMES_A_PAGE);
    Ok(PastGames { games: found.rows, has_more, unreadable: found.unreadable })
}

/// Who played a match, or `None` if the viewer did. Another's match can be read only if it is in a table.
pub fn other_player(db: &Connection, viewer: i64, id: i64) -> Result<Option<String>> {
    let sql = "SELECT iif(profile_id = ?1, NULL, name) FROM matches JOIN profiles ON profiles.id = profile_id
               WHERE matches.id = ?2 AND (profile_id = ?1 OR (
                   deleted_at IS NULL AND name_key != '' AND EXISTS (SELECT 1 FROM scores WHERE match_id = ?2)))";
    db.query_row(sql, [viewer, id], |row| row.get(0)).optional()?.ok_or(Error::NoSuchGame)
}
