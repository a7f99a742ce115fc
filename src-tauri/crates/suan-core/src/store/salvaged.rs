//! Rows of a database that is being rebuilt, where any of them may be missing.

use std::collections::{BTreeMap, BTreeSet};

use super::rebuild::AnalysisTrace;
use super::*;

/// What a match's own row says of it.
pub struct MatchRow {
    pub profile: i64,
    pub mode: String,
    pub played_at: i64,
    pub summary: Option<ModeSummary>,
    /// Its summary leaves out what another branch counts.
    pub is_shared: bool,
    pub is_set_aside: bool,
}

pub fn match_rows(db: &Connection) -> Result<BTreeMap<i64, MatchRow>> {
    let sql =
        "SELECT id, profile_id, kind, played_at, summary, shared IS NOT NULL, state = 'damaged' FROM matches";
    let found = readable_rows(db, sql, [], |row| {
        let (profile, mode, played_at, summary) =
            (row.get(1)?, row.get(2)?, row.get(3)?, json(row, 4).unwrap_or_default());
        Ok((
            row.get(0)?,
            MatchRow { profile, mode, played_at, summary, is_shared: row.get(5)?, is_set_aside: row.get(6)? },
        ))
    })?;
    Ok(found.rows.into_iter().collect())
}

pub fn analysis_rows(db: &Connection) -> Result<BTreeMap<i64, AnalysisTrace>> {
    let found = readable_rows(db, "SELECT id, profile_id, changed_at, name FROM analyses", [], |row| {
        let (profile, changed_at, name) = (row.get(1)?, row.get(2)?, row.get(3).unwrap_or_default());
        Ok((row.get(0)?, AnalysisTrace { profile, changed_at, name }))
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
    ids(
        db,
        "SELECT profile_id FROM matches UNION SELECT profile_id FROM scores UNION SELECT profile_id FROM analyses
         UNION SELECT profile_id FROM classes UNION SELECT profile_id FROM sets",
    )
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

pub fn scored_ids(db: &Connection) -> Result<BTreeSet<i64>> {
    ids(db, "SELECT match_id FROM scores")
}

pub fn count_rows_of_play(db: &Connection) -> Result<i64> {
    let sql = "SELECT (SELECT count(*) FROM matches) + (SELECT count(*) FROM entries) + (SELECT count(*) FROM packed_logs)";
    Ok(db.query_row(sql, [], |row| row.get(0))?)
}

/// Gives each match the entries that only the backup has. What was played then still starts its log, though an
/// import may since have put a game that was left back into play.
pub fn fill_logs(db: &Connection, backup: &Connection) -> Result<()> {
    let (begun, packed) = (ids(db, "SELECT match_id FROM entries")?, packed_ids(db)?);
    let live = ids(db, "SELECT id FROM matches WHERE state = 'live'")?;
    let mut insert = db.prepare("INSERT OR IGNORE INTO entries VALUES (?1, ?2, ?3)")?;
    for &id in ids(db, "SELECT id FROM matches")?.difference(&packed) {
        let log = match logs::read(backup, id) {
            Err(Error::MatchDamaged | Error::NoSuchGame) => continue,
            log => log?,
        };
        if begun.contains(&id) || live.contains(&id) {
            let entries = if live.contains(&id) && !log.is_live { log.played() } else { &log.entries };
            for (number, entry) in (0_u32..).zip(entries) {
                insert.execute(params![id, number, entry])?;
            }
        } else {
            logs::replace(db, id, &Log { is_live: false, ..log })?;
        }
    }
    Ok(())
}

pub fn drop_score_unless(db: &Connection, id: i64, points: Option<i64>) -> Result<()> {
    run(db, "DELETE FROM scores WHERE match_id = ?1 AND points IS NOT ?2", params![id, points])
}

pub fn has_score(db: &Connection, id: i64) -> Result<bool> {
    exists(db, "SELECT 1 FROM scores WHERE match_id = ?1", [id])
}

pub fn date(db: &Connection, id: i64, played_at: i64) -> Result<()> {
    run(db, "UPDATE matches SET played_at = ?2 WHERE id = ?1", [id, played_at])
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
    let is_live = exists(db, "SELECT 1 FROM matches WHERE id = ?1 AND state = 'live'", [id])?;
    db.execute("UPDATE matches SET settings = ?2 WHERE id = ?1", params![id, log.settings.to_string()])?;
    logs::replace(db, id, &Log { is_live, ..log.clone() })
}

/// Takes a match out of play. If its row is gone, one is made for its score to stand on.
pub fn set_aside(db: &Connection, id: i64, mode: &str) -> Result<()> {
    db.execute("UPDATE matches SET state = 'damaged' WHERE id = ?1", [id])?;
    let sql = "INSERT OR IGNORE INTO matches (id, profile_id, kind, settings, seed, state, started_at, played_at)
               SELECT match_id, profile_id, ?2, 'null', match_id, 'damaged', scored_at, scored_at FROM scores WHERE match_id = ?1";
    run(db, sql, params![id, mode])
}

/// Drops the rows that were made for a score to stand on, if an import has brought the game itself back.
pub fn drop_stand_ins(db: &Connection, profile: i64) -> Result<()> {
    let sql = "DELETE FROM matches WHERE profile_id = ?1 AND state = 'damaged' AND settings = 'null' AND EXISTS (
                   SELECT 1 FROM scores AS own JOIN scores AS other USING (profile_id, rule_set, points, scored_at)
                   JOIN matches AS game ON game.id = other.match_id
                   WHERE own.match_id = matches.id AND game.state != 'damaged')";
    run(db, sql, [profile])
}

pub fn insert_profile(db: &Connection, id: i64, name: &Name) -> Result<()> {
    let sql = "INSERT INTO profiles (id, name, name_key, created_at) VALUES (?1, ?2, ?3, 0)";
    run(db, sql, params![id, name.as_str(), name.key()])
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
