//! Matches on their way to or from another computer.

use rusqlite::{Connection, OptionalExtension, params};

use super::{Readable, readable_rows};
use crate::{Result, play::Log};

/// What travels with a match besides its [`Log`].
#[derive(Clone, Copy)]
pub struct Carried {
    pub seed: u64,
    pub clock_ms: u32,
    pub scored_at: Option<i64>,
}

/// Every match of a profile, in the order that they began here.
pub(crate) fn all(db: &Connection, profile: i64) -> Result<Readable<(i64, Carried)>> {
    let sql = "SELECT id, seed, clock_ms, scored_at FROM matches LEFT JOIN scores ON match_id = id
               WHERE matches.profile_id = ?1 ORDER BY id";
    readable_rows(db, sql, [profile], |row| {
        let (id, seed, clock_ms, scored_at): (_, i64, _, _) = row.try_into()?;
        Ok((id, Carried { seed: seed.cast_unsigned(), clock_ms, scored_at }))
    })
}

/// The same match on this computer, and its profile.
pub fn twin(db: &Connection, kind: &str, seed: u64, started_at: i64) -> Result<Option<(i64, i64)>> {
    let sql = "SELECT id, profile_id FROM matches WHERE seed = ?1 AND started_at = ?2 AND kind = ?3";
    let params = params![seed.cast_signed(), started_at, kind];
    Ok(db.prepare_cached(sql)?.query_row(params, |row| row.try_into()).optional()?)
}

/// With no entries yet, and out of the way of the profile's live match.
pub(crate) fn insert(db: &Connection, profile: i64, log: &Log, seed: u64) -> Result<i64> {
    let sql = "INSERT INTO matches (profile_id, kind, settings, seed, state, started_at, played_at)
               VALUES (?1, ?2, ?3, ?4, 'abandoned', ?5, ?5)";
    let params = params![profile, log.kind, log.settings.to_string(), seed.cast_signed(), log.started_at];
    Ok(db.prepare_cached(sql)?.insert(params)?)
}

/// The profile's live match of a kind, and how many entries it has.
pub fn live_length(db: &Connection, profile: i64, kind: &str) -> Result<Option<(i64, u32)>> {
    let sql = "SELECT id, (SELECT count(*) FROM entries WHERE match_id = id) FROM matches
               WHERE profile_id = ?1 AND kind = ?2 AND state = 'live'";
    Ok(db.query_row(sql, params![profile, kind], |row| row.try_into()).optional()?)
}

/// Takes a match out of play without the entry that would score it.
pub fn shelve(db: &Connection, id: i64) -> Result<()> {
    db.execute("UPDATE matches SET state = 'abandoned', study = 0 WHERE id = ?1", [id])?;
    Ok(())
}
