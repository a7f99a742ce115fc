//! Matches on their way to or from another computer.

use rusqlite::{Connection, Row, params};

use super::{Readable, readable_rows};
use crate::{Result, play::Log};

/// What travels with a match besides its [`Log`].
#[derive(Clone, Copy)]
pub struct Carried {
    pub seed: u64,
    pub clock_ms: u32,
    pub scored_at: Option<i64>,
}

const SELECT: &str = "SELECT id, seed, clock_ms, scored_at FROM matches LEFT JOIN scores ON match_id = id WHERE matches.profile_id = ?1";
/// The copies of one game: the same match on two computers may have gone on in two ways.
const ARE_TWINS: &str = "seed = ?1 AND started_at = ?2 AND kind = ?3";

fn read(row: &Row) -> rusqlite::Result<(i64, Carried)> {
    let (id, seed, clock_ms, scored_at): (_, i64, _, _) = row.try_into()?;
    Ok((id, Carried { seed: seed.cast_unsigned(), clock_ms, scored_at }))
}

/// Every match of a profile, in the order that they began here.
pub(crate) fn all(db: &Connection, profile: i64) -> Result<Readable<(i64, Carried)>> {
    readable_rows(db, &format!("{SELECT} ORDER BY id"), [profile], read)
}

pub fn live(db: &Connection, profile: i64, kind: &str) -> Result<Option<(i64, Carried)>> {
    let sql = format!("{SELECT} AND kind = ?2 AND state = 'live'");
    Ok(readable_rows(db, &sql, params![profile, kind], read)?.rows.pop())
}

/// Each with its profile.
pub fn twins(db: &Connection, kind: &str, seed: u64, started_at: i64) -> Result<Vec<(i64, i64)>> {
    let sql = format!("SELECT id, profile_id FROM matches WHERE {ARE_TWINS}");
    Ok(readable_rows(db, &sql, params![seed.cast_signed(), started_at, kind], |row| row.try_into())?.rows)
}

/// The one that has a score, and its points.
pub fn score_of_twins(db: &Connection, kind: &str, seed: u64, started_at: i64) -> Result<Option<(i64, i64)>> {
    let sql = format!("SELECT id, points FROM matches JOIN scores ON match_id = id WHERE {ARE_TWINS}");
    Ok(readable_rows(db, &sql, params![seed.cast_signed(), started_at, kind], |row| row.try_into())?
        .rows
        .pop())
}

/// With no entries yet, and out of the way of the profile's live match.
pub(crate) fn insert(db: &Connection, profile: i64, log: &Log, seed: u64) -> Result<i64> {
    let sql = "INSERT INTO matches (profile_id, kind, settings, seed, state, started_at, played_at)
               VALUES (?1, ?2, ?3, ?4, 'abandoned', ?5, ?5)";
    let params = params![profile, log.kind, log.settings.to_string(), seed.cast_signed(), log.started_at];
    Ok(db.prepare_cached(sql)?.insert(params)?)
}
