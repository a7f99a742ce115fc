use rusqlite::{Connection, Row, params};
use serde_json::Value;

use super::{Readable, readable_rows};
use crate::{Error, Result};

/// What never changes in a match.
#[derive(Clone)]
pub struct Header {
    pub id: i64,
    pub profile: i64,
    pub kind: &'static str,
    pub settings: Value,
    pub seed: u64,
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
    Ok(Header { id, profile, kind, settings, seed, is_first: is_first(db, profile, kind, id)? })
}

pub fn live(db: &Connection, profile: i64, kind: &'static str) -> Result<Option<Saved>> {
    let sql = "SELECT id, settings, seed, clock_ms, revision, snapshots.state
               FROM matches LEFT JOIN snapshots ON match_id = id
               WHERE profile_id = ?1 AND kind = ?2 AND matches.state = 'live'";
    let read = |row: &Row| {
        let snapshot = row.get(4).ok().zip(row.get(5).ok());
        Ok((row.get(0)?, row.get::<_, String>(1)?, row.get::<_, i64>(2)?, row.get(3)?, snapshot))
    };
    let Some((id, settings, seed, clock_ms, snapshot)) =
        intact(readable_rows(db, sql, params![profile, kind], read)?)?.pop()
    else {
        return Ok(None);
    };
    let settings = serde_json::from_str(&settings).map_err(|_| Error::MatchDamaged)?;
    let header = Header {
        id,
        profile,
        kind,
        settings,
        seed: seed.cast_unsigned(),
        is_first: is_first(db, profile, kind, id)?,
    };
    Ok(Some(Saved { header, clock_ms, snapshot }))
}

fn is_first(db: &Connection, profile: i64, kind: &str, id: i64) -> Result<bool> {
    let sql = "SELECT 1 FROM matches WHERE profile_id = ?1 AND kind = ?2 AND id < ?3";
    Ok(!db.prepare_cached(sql)?.exists(params![profile, kind, id])?)
}

/// The settings of the profile's latest match of a kind, and when it was last played.
pub fn latest(db: &Connection, profile: i64, kind: &str) -> Result<Option<(Value, i64)>> {
    let sql = "SELECT settings, played_at FROM matches
               WHERE profile_id = ?1 AND kind = ?2 AND state != 'damaged' ORDER BY id DESC LIMIT 1";
    let mut found =
        readable_rows(db, sql, params![profile, kind], |row| Ok((row.get::<_, String>(0)?, row.get(1)?)))?;
    Ok(found
        .rows
        .pop()
        .and_then(|(settings, played_at)| Some((serde_json::from_str(&settings).ok()?, played_at))))
}

pub fn entries_from(db: &Connection, id: i64, first: u32) -> Result<Vec<(u32, String)>> {
    let sql = "SELECT number, entry FROM entries WHERE match_id = ?1 AND number >= ?2 ORDER BY number";
    intact(readable_rows(db, sql, params![id, first], |row| Ok((row.get(0)?, row.get(1)?)))?)
}

fn intact<T>(found: Readable<T>) -> Result<Vec<T>> {
    if found.unreadable == 0 { Ok(found.rows) } else { Err(Error::MatchDamaged) }
}

pub fn append(db: &Connection, id: i64, first: u32, entries: &[String]) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT INTO entries VALUES (?1, ?2, ?3)")?;
    for (number, entry) in (first..).zip(entries) {
        insert.execute(params![id, number, entry])?;
    }
    Ok(())
}

pub fn update(
    db: &Connection,
    id: i64,
    state: State,
    clock_ms: u32,
    summary: &Value,
    now_ms: i64,
) -> Result<()> {
    let state = match state {
        State::Live => "live",
        State::Finished => "finished",
        State::Abandoned => "abandoned",
    };
    db.prepare_cached(
        "UPDATE matches SET state = ?2, clock_ms = ?3, played_at = ?4, summary = ?5 WHERE id = ?1",
    )?
    .execute(params![id, state, clock_ms, now_ms, summary.to_string()])?;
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
