//! Matches on their way to or from another computer.

use rusqlite::{Connection, Row, params};

use super::{Readable, matches::Header, readable_rows};
use crate::{Result, play::Log};

/// What travels with a match besides its [`Log`].
#[derive(Clone, Copy)]
pub struct Carried {
    pub seed: u64,
    pub clock_ms: u32,
    pub scored_at: Option<i64>,
}

const SELECT: &str = "SELECT id, seed, clock_ms, scored_at FROM matches LEFT JOIN scores ON match_id = id";

fn read(row: &Row) -> rusqlite::Result<(i64, Carried)> {
    let (id, seed, clock_ms, scored_at): (_, i64, _, _) = row.try_into()?;
    Ok((id, Carried { seed: seed.cast_unsigned(), clock_ms, scored_at }))
}

/// Every match of a profile, in the order that they began here.
pub(crate) fn all(db: &Connection, profile: i64) -> Result<Readable<(i64, Carried)>> {
    readable_rows(db, &format!("{SELECT} WHERE matches.profile_id = ?1 ORDER BY id"), [profile], read)
}

pub fn of(db: &Connection, id: i64) -> Result<Option<Carried>> {
    Ok(readable_rows(db, &format!("{SELECT} WHERE id = ?1"), [id], read)?
        .rows
        .pop()
        .map(|(_, carried)| carried))
}

pub fn live(db: &Connection, profile: i64, kind: &str) -> Result<Option<i64>> {
    let sql = "SELECT id FROM matches WHERE profile_id = ?1 AND kind = ?2 AND state = 'live'";
    Ok(readable_rows(db, sql, params![profile, kind], |row| row.get(0))?.rows.pop())
}

/// The ways that one game went, each with its profile.
pub fn ways(db: &Connection, (kind, started_at, seed): (&str, i64, u64)) -> Result<Vec<(i64, i64)>> {
    let sql =
        "SELECT id, profile_id FROM matches WHERE seed = ?1 AND started_at = ?2 AND kind = ?3 ORDER BY id";
    Ok(readable_rows(db, sql, params![seed.cast_signed(), started_at, kind], |row| row.try_into())?.rows)
}

/// The match, with the others that compete for its score.
pub fn rivals(db: &Connection, header: &Header, is_daily: bool) -> Result<Vec<i64>> {
    if !is_daily {
        let ways = ways(db, (header.kind, header.started_at, header.seed))?.into_iter();
        return Ok(ways.filter(|&(_, profile)| profile == header.profile).map(|(id, _)| id).collect());
    }
    let sql = "SELECT id FROM matches WHERE profile_id = ?1 AND kind = ?2 AND settings = ?3";
    Ok(readable_rows(db, sql, params![header.profile, header.kind, header.settings.to_string()], |row| {
        row.get(0)
    })?
    .rows)
}

/// What tells a match's rivals.
pub struct RivalMarks {
    pub id: i64,
    pub kind: String,
    pub settings: String,
    pub seed: i64,
    pub started_at: i64,
    pub had_rivals: bool,
}

pub fn rival_marks(db: &Connection, profile: i64) -> Result<Vec<RivalMarks>> {
    let sql = "SELECT id, kind, settings, seed, started_at, is_repeat OR shared IS NOT NULL FROM matches
               WHERE profile_id = ?1 AND state != 'damaged' ORDER BY id";
    let read = |row: &Row| {
        let (id, kind, settings, seed, started_at, had_rivals) = row.try_into()?;
        Ok(RivalMarks { id, kind, settings, seed, started_at, had_rivals })
    };
    Ok(readable_rows(db, sql, [profile], read)?.rows)
}

pub fn lacks_matches_of(db: &Connection, other: &Connection) -> Result<bool> {
    let mut has = db.prepare_cached("SELECT 1 FROM matches WHERE seed = ?1")?;
    let seeds = readable_rows(other, "SELECT seed FROM matches WHERE state != 'damaged'", [], |row| {
        row.get::<_, i64>(0)
    })?;
    seeds.rows.into_iter().try_fold(false, |lacks, seed| Ok(lacks || !has.exists([seed])?))
}

/// With no entries yet, and out of the way of the profile's live match.
pub(crate) fn insert(db: &Connection, profile: i64, log: &Log, seed: u64) -> Result<i64> {
    let sql = "INSERT INTO matches (profile_id, kind, settings, seed, state, started_at, played_at)
               VALUES (?1, ?2, ?3, ?4, 'abandoned', ?5, ?5)";
    let params = params![profile, log.kind, log.settings.to_string(), seed.cast_signed(), log.started_at];
    Ok(db.prepare_cached(sql)?.insert(params)?)
}

/// For a way whose every move another way has too.
pub(crate) fn remove(db: &Connection, id: i64) -> Result<()> {
    db.prepare_cached("DELETE FROM matches WHERE id = ?1")?.execute([id])?;
    Ok(())
}
