//! Which matches still have something to teach, and what they taught.

use rusqlite::{Connection, params};
use serde_json::Value;

use super::{mistakes, readable_rows};
use crate::{Result, play::Finding};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Quick, and so done first for all matches.
    Notes = 0,
    Analysis = 1,
    Done = 2,
}

/// The latest matches that wait at this stage, each with how many of its entries are noted.
/// A live match waits only if its kind is one of `live_kinds`.
pub fn waiting(
    db: &Connection,
    profile: i64,
    stage: Stage,
    live_kinds: &[&str],
    most: u32,
) -> Result<Vec<(i64, u32)>> {
    let sql = "SELECT id, noted FROM matches WHERE profile_id = ?1 AND study = ?2 AND study < 2
               AND state != 'damaged' AND (state != 'live' OR kind IN (SELECT value FROM json_each(?3)))
               ORDER BY id DESC LIMIT ?4";
    let params = params![profile, stage as i64, serde_json::to_string(live_kinds)?, most];
    Ok(readable_rows(db, sql, params, |row| row.try_into())?.rows)
}

/// Moves a match of `length` entries on to `stage`. False if it has grown since, and waits still.
pub fn advance(db: &Connection, id: i64, length: u32, stage: Stage, summary: Option<&Value>) -> Result<bool> {
    let sql = "UPDATE matches SET study = ?3, noted = ?2, summary = coalesce(?4, summary)
               WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM entries WHERE match_id = ?1 AND number >= ?2)";
    Ok(db.prepare_cached(sql)?.execute(params![id, length, stage as i64, summary.map(Value::to_string)])? > 0)
}

/// For a match whose log cannot be read.
pub fn give_up(db: &Connection, id: i64) -> Result<()> {
    db.execute("UPDATE matches SET study = ?2 WHERE id = ?1", [id, Stage::Done as i64])?;
    Ok(())
}

pub(crate) fn keep(db: &Connection, profile: i64, id: i64, finding: &Finding) -> Result<()> {
    match finding {
        Finding::Measure { place, topic, value } => {
            db.prepare_cached("INSERT OR IGNORE INTO measures VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?
                .execute(params![profile, topic, place.at, id, place.entry, value])?;
            Ok(())
        }
        Finding::Attempt { place, kind, settings, went } => {
            mistakes::record(db, mistakes::id_of(db, profile, kind, settings)?, id, *place, *went)
        }
    }
}

/// Makes a match wait for study again, as if it had never had any.
pub fn forget(db: &Connection, profile: i64, id: i64) -> Result<()> {
    db.execute("UPDATE matches SET study = 0, noted = 0 WHERE id = ?1", [id])?;
    db.execute("DELETE FROM measures WHERE profile_id = ?1 AND match_id = ?2", [profile, id])?;
    db.execute("DELETE FROM attempts WHERE match_id = ?1", [id])?;
    Ok(())
}

/// The topics that a profile has measures of.
pub fn topics(db: &Connection, profile: i64) -> Result<Vec<String>> {
    // Leaps from topic to topic, where DISTINCT would read every row.
    let sql = "WITH RECURSIVE topics (topic) AS (
                   VALUES ('')
                   UNION ALL
                   SELECT (SELECT min(topic) FROM measures WHERE profile_id = ?1 AND topic > topics.topic)
                   FROM topics WHERE topic IS NOT NULL
               ) SELECT topic FROM topics WHERE topic != ''";
    Ok(readable_rows(db, sql, [profile], |row| row.get(0))?.rows)
}

/// The latest `most` times and values of a topic, the earliest first.
pub fn measures(db: &Connection, profile: i64, topic: &str, most: u32) -> Result<Vec<(i64, f64)>> {
    let sql = "SELECT at, value FROM measures WHERE profile_id = ?1 AND topic = ?2
               ORDER BY at DESC, match_id DESC, entry DESC LIMIT ?3";
    let mut rows = readable_rows(db, sql, params![profile, topic, most], |row| row.try_into())?.rows;
    rows.reverse();
    Ok(rows)
}

pub fn keep_only_latest(db: &Connection, profile: i64, topic: &str, most: u32) -> Result<()> {
    let sql = "DELETE FROM measures WHERE profile_id = ?1 AND topic = ?2 AND (at, match_id, entry) <= (
                   SELECT at, match_id, entry FROM measures WHERE profile_id = ?1 AND topic = ?2
                   ORDER BY at DESC, match_id DESC, entry DESC LIMIT 1 OFFSET ?3)";
    db.prepare_cached(sql)?.execute(params![profile, topic, most])?;
    Ok(())
}
