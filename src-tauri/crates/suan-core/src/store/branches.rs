//! Matches that are one game, or tries at one day, and so compete for one score.

use rusqlite::{Connection, params};

use super::readable_rows;
use crate::model::*;

/// The branches of one game, each with its profile.
pub fn of(db: &Connection, (mode, started_at, seed): (&str, i64, u64)) -> Result<Vec<(i64, i64)>> {
    let sql =
        "SELECT id, profile_id FROM matches WHERE seed = ?1 AND started_at = ?2 AND kind = ?3 ORDER BY id";
    Ok(readable_rows(db, sql, params![seed.cast_signed(), started_at, mode], |row| row.try_into())?.rows)
}

/// The sets of a profile's matches that compete, or once did: all of them, or only the set with match `id` in it.
pub fn rivals(db: &Connection, profile: i64, daily_modes: &[&str], id: Option<i64>) -> Result<Vec<Vec<i64>>> {
    let is_daily = "kind IN (SELECT value FROM json_each(?2))";
    let near = match id {
        Some(_) => format!(
            "NOT INDEXED WHERE id IN (
                 SELECT other.id FROM matches AS own JOIN matches AS other USING (seed, started_at) WHERE own.id = ?3
                 UNION SELECT other.id FROM matches AS own JOIN matches AS other USING (profile_id, kind)
                 WHERE own.id = ?3 AND own.{is_daily})"
        ),
        None => "WHERE ?3 IS NULL".into(),
    };
    let sql = format!(
        "SELECT json_group_array(id ORDER BY id) FROM matches {near} AND profile_id = ?1 AND state != 'damaged'
         GROUP BY kind, iif({is_daily}, settings, seed || ' ' || started_at)
         HAVING (count(*) > 1 OR max(is_repeat OR shared IS NOT NULL)) AND max(id = coalesce(?3, id))"
    );
    let params = params![profile, serde_json::to_string(daily_modes)?, id];
    Ok(readable_rows(db, &sql, params, |row| super::json(row, 0))?.rows)
}
