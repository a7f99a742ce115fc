//! Positions to practise, and when each is due.

use rusqlite::{Connection, params};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{json, readable_rows};
use crate::{
    Result,
    play::{Place, Went},
    progress::schedule,
};

/// A match to start.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Assignment {
    pub(crate) kind: String,
    #[ts(type = "any")]
    pub(crate) settings: Value,
}

pub(super) fn id_of(db: &Connection, profile: i64, kind: &str, settings: &Value) -> Result<i64> {
    let sql = "INSERT INTO mistakes (profile_id, kind, settings, due_at) VALUES (?1, ?2, ?3, 0)
               ON CONFLICT DO UPDATE SET due_at = due_at RETURNING id";
    Ok(db.prepare_cached(sql)?.query_row(params![profile, kind, settings.to_string()], |row| row.get(0))?)
}

/// Attempts may be found in any order, so the schedule is worked out from all of them each time.
pub(super) fn record(db: &Connection, mistake: i64, match_id: i64, place: Place, went: Went) -> Result<()> {
    let recalled = (went != Went::Missed).then_some(went == Went::Recalled);
    db.prepare_cached("INSERT OR IGNORE INTO attempts VALUES (?1, ?2, ?3, ?4, ?5)")?.execute(params![
        mistake,
        place.at,
        match_id,
        place.entry,
        recalled
    ])?;
    let sql = "SELECT at, recalled FROM attempts WHERE mistake_id = ?1 ORDER BY at, match_id, entry";
    let attempts = readable_rows(db, sql, [mistake], |row| {
        Ok((row.get(0)?, row.get::<_, Option<bool>>(1)?.map_or(Went::Missed, Went::in_practice)))
    })?;
    db.prepare_cached("UPDATE mistakes SET due_at = ?2 WHERE id = ?1")?
        .execute([mistake, schedule::due_at(&attempts.rows)])?;
    Ok(())
}

pub fn count_due(db: &Connection, profile: i64, before: i64) -> Result<u32> {
    let sql = "SELECT count(*) FROM mistakes WHERE profile_id = ?1 AND due_at < ?2";
    Ok(db.prepare_cached(sql)?.query_row([profile, before], |row| row.get(0))?)
}

/// The latest to fall due, which is the freshest in the mind.
pub fn next_due(db: &Connection, profile: i64, before: i64) -> Result<Option<Assignment>> {
    let sql = "SELECT kind, settings FROM mistakes WHERE profile_id = ?1 AND due_at < ?2
               ORDER BY due_at DESC, kind, settings LIMIT 20";
    let due = readable_rows(db, sql, [profile, before], |row| {
        Ok(Assignment { kind: row.get(0)?, settings: json(row, 1)? })
    })?;
    Ok(due.rows.into_iter().next())
}
