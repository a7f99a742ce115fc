//! Matches to look back at.

use std::ops::Range;

use rusqlite::{Connection, OptionalExtension, params};

use super::results::{self, COLUMNS, IS_PLAYED};
use super::{json, readable_rows};
use crate::model::*;

pub(super) const ROWS_A_PAGE: usize = 30;

#[derive(Debug, Serialize, TS)]
pub struct PastGames {
    /// The latest first.
    pub games: Vec<PastGame>,
    pub has_more: bool,
    pub unreadable: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct PastGame {
    pub id: i64,
    pub listed: ListedMatch,
}

/// Matches with no summary, in which nothing happened, are left out.
pub fn page(
    db: &Connection,
    profile: i64,
    modes: &[&str],
    span: Option<Range<i64>>,
    page: u32,
) -> Result<PastGames> {
    let sql = format!(
        "SELECT id, kind, state = 'live', played_at, settings, {COLUMNS}
         FROM matches INDEXED BY matches_by_date LEFT JOIN scores ON match_id = id
         WHERE matches.profile_id = ?1 AND played_at >= ?5 AND played_at < ?6
           AND kind IN (SELECT value FROM json_each(?2)) AND {IS_PLAYED}
         ORDER BY played_at DESC, id DESC LIMIT ?3 + 1 OFFSET ?3 * ?4"
    );
    let Range { start, end } = span.unwrap_or(i64::MIN..i64::MAX);
    let params = params![profile, serde_json::to_string(modes)?, ROWS_A_PAGE as i64, page, start, end];
    let mut found = readable_rows(db, &sql, params, |row| {
        let (id, mode, is_live, played_at) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
        Ok(PastGame {
            id,
            listed: ListedMatch {
                mode,
                is_live,
                played_at,
                settings: json(row, 4)?,
                result: results::read(row, 5)?,
            },
        })
    })?;
    let has_more = found.rows.len() + found.unreadable > ROWS_A_PAGE;
    found.rows.truncate(ROWS_A_PAGE);
    Ok(PastGames { games: found.rows, has_more, unreadable: found.unreadable })
}

/// Who played a match, or `None` if the viewer did. Another's match can be read only if it is in a table.
pub fn other_player(db: &Connection, viewer: i64, id: i64) -> Result<Option<String>> {
    let sql = "SELECT iif(profile_id = ?1, NULL, name) FROM matches JOIN profiles ON profiles.id = profile_id
               WHERE matches.id = ?2 AND (profile_id = ?1 OR (
                   deleted_at IS NULL AND name_key != '' AND EXISTS (SELECT 1 FROM scores WHERE match_id = ?2)))";
    db.query_row(sql, [viewer, id], |row| row.get(0)).optional()?.ok_or(Error::NoSuchGame)
}
