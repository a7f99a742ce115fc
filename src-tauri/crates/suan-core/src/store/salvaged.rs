//! Rows of a database that is being rebuilt, where any of them may be missing.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, params};
use serde_json::Value;

use super::{json, logs, readable_rows};
use crate::{Result, play::Log, profile::Name};

/// What a match's own row says of it.
pub struct Heading {
    pub profile: i64,
    pub kind: String,
    pub played_at: i64,
    pub summary: Value,
    /// Its summary leaves out what another way of the game counts.
    pub is_shared: bool,
    pub is_set_aside: bool,
}

pub fn headings(db: &Connection) -> Result<BTreeMap<i64, Heading>> {
    let sql =
        "SELECT id, profile_id, kind, played_at, summary, shared IS NOT NULL, state = 'damaged' FROM matches";
    let found = readable_rows(db, sql, [], |row| {
        let (profile, kind, played_at, summary) =
            (row.get(1)?, row.get(2)?, row.get(3)?, json(row, 4).unwrap_or_default());
        Ok((
            row.get(0)?,
            Heading { profile, kind, played_at, summary, is_shared: row.get(5)?, is_set_aside: row.get(6)? },
        ))
    })?;
    Ok(found.rows.into_iter().collect())
}

fn ids(db: &Connection, sql: &str) -> Result<BTreeSet<i64>> {
    Ok(readable_rows(db, sql, [], |row| row.get(0))?.rows.into_iter().collect())
}

pub fn profile_ids(db: &Connection) -> Result<BTreeSet<i64>> {
    ids(db, "SELECT id FROM profiles")
}

pub fn owner_ids(db: &Connection) -> Result<BTreeSet<i64>> {
    ids(db, "SELECT profile_id FROM matches UNION SELECT profile_id FROM scores")
}

pub fn packed_ids(db: &Connection) -> Result<BTreeSet<i64>> {
    ids(db, "SELECT match_id FROM packed_logs")
}

pub fn ids_with_logs_or_scores(db: &Connection) -> Result<BTreeSet<i64>> {
    ids(
        db,
        "SELECT match_id FROM entries UNION SELECT match_id FROM packed_logs UNION SELECT match_id FROM scores",
    )
}

/// Entries that a packed log has replaced are not counted.
pub fn count_rows_of_play(db: &Connection) -> Result<i64> {
    db.execute("DELETE FROM entries WHERE match_id IN (SELECT match_id FROM packed_logs)", [])?;
    let sql = "SELECT (SELECT count(*) FROM matches) + (SELECT count(*) FROM entries) + (SELECT count(*) FROM packed_logs)";
    Ok(db.query_row(sql, [], |row| row.get(0))?)
}

pub fn has_score(db: &Connection, id: i64) -> Result<bool> {
    Ok(db.prepare_cached("SELECT 1 FROM scores WHERE match_id = ?1")?.exists([id])?)
}

pub fn date(db: &Connection, id: i64, played_at: i64) -> Result<()> {
    db.execute("UPDATE matches SET played_at = ?2 WHERE id = ?1", [id, played_at])?;
    Ok(())
}

/// True if there was a gap.
pub fn end_log_at_first_gap(db: &Connection, id: i64) -> Result<bool> {
    let sql = "DELETE FROM entries WHERE match_id = ?1 AND number >= (
                   SELECT min(number) FROM (
                       SELECT number, row_number() OVER (ORDER BY number) - 1 AS place FROM entries WHERE match_id = ?1
                   ) WHERE number != place)";
    Ok(db.prepare_cached(sql)?.execute([id])? > 0)
}

pub fn replace_log(db: &Connection, id: i64, log: &Log) -> Result<()> {
    let is_live =
        db.prepare_cached("SELECT 1 FROM matches WHERE id = ?1 AND state = 'live'")?.exists([id])?;
    db.execute("UPDATE matches SET settings = ?2 WHERE id = ?1", params![id, log.settings.to_string()])?;
    logs::replace(db, id, &Log { is_live, ..log.clone() })
}

/// Takes a match out of play. If its row is gone, one is made for its score to stand on.
pub fn set_aside(db: &Connection, id: i64, kind: &str) -> Result<()> {
    db.execute("UPDATE matches SET state = 'damaged' WHERE id = ?1", [id])?;
    db.execute(
        "INSERT OR IGNORE INTO matches (id, profile_id, kind, settings, seed, state, started_at, played_at)
         SELECT match_id, profile_id, ?2, 'null', match_id, 'damaged', scored_at, scored_at FROM scores WHERE match_id = ?1",
        params![id, kind],
    )?;
    Ok(())
}

pub fn insert_profile(db: &Connection, id: i64, name: &Name) -> Result<()> {
    let sql = "INSERT INTO profiles (id, name, name_key, created_at) VALUES (?1, ?2, ?3, 0)";
    db.execute(sql, params![id, name.as_str(), name.key()])?;
    Ok(())
}

pub fn drop_orphans(db: &Connection) -> Result<()> {
    let sql = r#"SELECT own.name, link."from", link."table" FROM sqlite_schema AS own, pragma_foreign_key_list(own.name) AS link
                 WHERE own.type = 'table' ORDER BY own.rowid"#;
    for (table, column, owner) in
        readable_rows(db, sql, [], |row| <(String, String, String)>::try_from(row))?.rows
    {
        db.execute(&format!("DELETE FROM {table} WHERE {column} NOT IN (SELECT id FROM {owner})"), [])?;
    }
    // Only a match that has ended is ever packed.
    let sql = "UPDATE matches SET state = 'abandoned' WHERE state = 'live' AND id IN (SELECT match_id FROM packed_logs)";
    Ok(db.execute_batch(sql)?)
}

pub fn drop_caches(db: &Connection) -> Result<()> {
    Ok(db.execute_batch(
        "DELETE FROM snapshots; DELETE FROM measures; DELETE FROM attempts; DELETE FROM mistakes;
         UPDATE matches SET study = 0, noted = 0",
    )?)
}
