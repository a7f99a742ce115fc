use rusqlite::{Connection, Row, params};
use serde_json::Value;

use super::{intact, json, readable_rows, results::GameResult};
use crate::Result;

/// What never changes in a match.
#[derive(Clone)]
pub struct Header {
    pub id: i64,
    pub profile: i64,
    pub kind: &'static str,
    pub settings: Value,
    pub seed: u64,
    pub started_at: i64,
    pub is_first: bool,
}

pub struct Saved {
    pub header: Header,
    pub clock_ms: u32,
    pub snapshot: Option<(u32, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Live,
    Finished,
    Abandoned,
}

impl State {
    fn name(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Finished => "finished",
            Self::Abandoned => "abandoned",
        }
    }
}

pub fn insert(
    db: &Connection,
    profile: i64,
    kind: &'static str,
    settings: Value,
    seed: u64,
    now_ms: i64,
) -> Result<Header> {
    db.execute(
        "INSERT INTO matches (profile_id, kind, settings, seed, state, started_at, played_at)
         VALUES (?1, ?2, ?3, ?4, 'live', ?5, ?5)",
        params![profile, kind, settings.to_string(), seed.cast_signed(), now_ms],
    )?;
    let id = db.last_insert_rowid();
    Ok(Header {
        id,
        profile,
        kind,
        settings,
        seed,
        started_at: now_ms,
        is_first: is_first(db, profile, kind, id)?,
    })
}

pub fn live(db: &Connection, profile: i64, kind: &'static str) -> Result<Option<Saved>> {
    let sql = "SELECT id, settings, seed, started_at, clock_ms, revision, snapshots.state
               FROM matches LEFT JOIN snapshots ON match_id = id
               WHERE profile_id = ?1 AND kind = ?2 AND matches.state = 'live'";
    let read = |row: &Row| {
        let (id, seed, started_at) = (row.get(0)?, row.get::<_, i64>(2)?.cast_unsigned(), row.get(3)?);
        let header = Header { id, profile, kind, settings: json(row, 1)?, seed, started_at, is_first: false };
        Ok(Saved { header, clock_ms: row.get(4)?, snapshot: row.get(5).ok().zip(row.get(6).ok()) })
    };
    let Some(mut saved) = intact(readable_rows(db, sql, params![profile, kind], read)?)?.pop() else {
        return Ok(None);
    };
    saved.header.is_first = is_first(db, profile, kind, saved.header.id)?;
    Ok(Some(saved))
}

pub fn live_settings(db: &Connection, profile: i64, kind: &str) -> Result<Option<Value>> {
    let sql = "SELECT settings FROM matches WHERE profile_id = ?1 AND kind = ?2 AND state = 'live'";
    Ok(readable_rows(db, sql, params![profile, kind], |row| json(row, 0))?.rows.pop())
}

fn is_first(db: &Connection, profile: i64, kind: &str, id: i64) -> Result<bool> {
    let sql = "SELECT 1 FROM matches WHERE profile_id = ?1 AND kind = ?2 AND id < ?3";
    Ok(!db.prepare_cached(sql)?.exists(params![profile, kind, id])?)
}

/// The settings of the profile's latest match of a kind, and when it was last played.
pub fn latest(db: &Connection, profile: i64, kind: &str) -> Result<Option<(Value, i64)>> {
    let sql = "SELECT settings, played_at FROM matches
               WHERE profile_id = ?1 AND kind = ?2 AND state != 'damaged' ORDER BY id DESC LIMIT 1";
    Ok(readable_rows(db, sql, params![profile, kind], |row| Ok((json(row, 0)?, row.get(1)?)))?.rows.pop())
}

/// The profile's try with these settings, and whether it is live. Of several, one with a score comes first.
pub fn first_with(
    db: &Connection,
    profile: i64,
    kind: &str,
    settings: &Value,
) -> Result<Option<(i64, bool)>> {
    let sql = "SELECT id, state = 'live' FROM matches
               WHERE profile_id = ?1 AND kind = ?2 AND settings = ?3
               ORDER BY id NOT IN (SELECT match_id FROM scores WHERE match_id = id), state != 'live', started_at, seed
               LIMIT 1";
    Ok(readable_rows(db, sql, params![profile, kind, settings.to_string()], |row| row.try_into())?.rows.pop())
}

/// After play has gone on.
pub fn update(
    db: &Connection,
    id: i64,
    state: State,
    clock_ms: u32,
    played_at: Option<i64>,
    result: &GameResult,
) -> Result<()> {
    let (summary, counted, points, is_helped) = result.columns();
    db.prepare_cached(
        "UPDATE matches SET state = ?2, clock_ms = ?3, played_at = coalesce(?4, played_at), study = 0,
                            summary = ?5, counted = ?6, points = ?7, is_helped = ?8
         WHERE id = ?1",
    )?
    .execute(params![id, state.name(), clock_ms, played_at, summary, counted, points, is_helped])?;
    Ok(())
}

pub fn set_state(db: &Connection, id: i64, state: State) -> Result<()> {
    db.prepare_cached("UPDATE matches SET state = ?2 WHERE id = ?1")?.execute(params![id, state.name()])?;
    Ok(())
}

/// Takes an unreadable match out of play, keeping its rows.
pub fn set_aside(db: &Connection, profile: i64, kind: &str) -> Result<()> {
    let sql = "UPDATE matches SET state = 'damaged' WHERE profile_id = ?1 AND kind = ?2 AND state = 'live'";
    db.execute(sql, params![profile, kind])?;
    Ok(())
}

pub fn save_snapshot(db: &Connection, id: i64, revision: u32, state: &str) -> Result<()> {
    db.execute("REPLACE INTO snapshots VALUES (?1, ?2, ?3)", params![id, revision, state])?;
    Ok(())
}

pub fn drop_snapshot(db: &Connection, id: i64) -> Result<()> {
    db.execute("DELETE FROM snapshots WHERE match_id = ?1", [id])?;
    Ok(())
}
