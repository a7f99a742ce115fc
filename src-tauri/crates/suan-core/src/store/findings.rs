//! Which matches are still to be gone through, and what was found in the others.

use super::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Quick, and so done first for all matches.
    Notes = 0,
    Analysis = 1,
    Done = 2,
}

/// The latest matches that wait at this stage, each with how many of its entries are noted.
/// A live match waits only if its mode is one of `live_modes`.
pub fn waiting(
    db: &Connection,
    profile: i64,
    stage: Stage,
    live_modes: &[&str],
    most: u32,
) -> Result<Vec<(i64, u32)>> {
    let sql = "SELECT id, noted FROM matches WHERE profile_id = ?1 AND study = ?2 AND study < 2
               AND state != 'damaged' AND (state != 'live' OR kind IN (SELECT value FROM json_each(?3)))
               ORDER BY id DESC LIMIT ?4";
    let params = params![profile, stage as i64, serde_json::to_string(live_modes)?, most];
    Ok(readable_rows(db, sql, params, |row| row.try_into())?.rows)
}

/// Moves a match of `length` entries on to `stage`. False if it has grown since, and waits still.
pub fn advance(db: &Connection, id: i64, length: u32, stage: Stage) -> Result<bool> {
    let sql = "UPDATE matches SET study = ?3, noted = ?2
               WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM entries WHERE match_id = ?1 AND number >= ?2)";
    Ok(db.prepare_cached(sql)?.execute(params![id, length, stage as i64])? > 0)
}

/// For a match whose log cannot be read.
pub fn give_up(db: &Connection, id: i64) -> Result<()> {
    run(db, "UPDATE matches SET study = ?2 WHERE id = ?1", [id, Stage::Done as i64])
}

pub fn keep(db: &Connection, profile: i64, id: i64, finding: &Finding) -> Result<()> {
    match finding {
        Finding::Measure { place, topic, value } => run(
            db,
            "INSERT OR IGNORE INTO measures VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            params![profile, topic, place.at, id, place.entry, value],
        ),
        Finding::Attempt { place, mode, settings, recall } => {
            mistakes::record(db, mistakes::id_of(db, profile, mode, settings)?, id, *place, *recall)
        }
    }
}

/// Makes matches wait again, as if nothing had been found in them.
pub fn forget(db: &Connection, profile: i64, ids: &[i64]) -> Result<()> {
    if ids.is_empty() {
        return Ok(());
    }
    mistakes::forget(db, profile, ids)?;
    let (listed, ids) = ("(SELECT value FROM json_each(?1))", serde_json::to_string(ids)?);
    db.execute(&format!("UPDATE matches SET study = 0, noted = 0 WHERE id IN {listed}"), [&ids])?;
    let sql = format!("DELETE FROM measures WHERE profile_id = ?2 AND match_id IN {listed}");
    run(db, &sql, params![ids, profile])
}

/// Times and values of a topic, the earliest first, in the same order on every computer.
/// One that is dated from `horizon` on was dated by a wrong clock, and is put where it was played instead.
pub fn measures(db: &Connection, profile: i64, topic: &str, horizon: i64) -> Result<Vec<(i64, f64)>> {
    let sql = "SELECT at, match_id, entry, value FROM measures WHERE profile_id = ?1 AND topic = ?2";
    let mut rows: Vec<(i64, i64, u32, f64)> =
        readable_rows(db, sql, params![profile, topic], |row| row.try_into())?.rows;
    if rows.iter().any(|row| row.0 >= horizon) {
        rows.sort_by_key(|&(_, id, entry, _)| (id, entry));
        let mut believed = rows.iter().map(|row| row.0).find(|&at| at < horizon).unwrap_or(horizon - 1);
        for (at, ..) in &mut rows {
            believed = if *at < horizon { *at } else { believed };
            *at = believed;
        }
        rows.sort_by_key(|row| row.0);
    } else {
        rows.sort_by(|a, b| (a.0, a.2).cmp(&(b.0, b.2)).then(a.3.total_cmp(&b.3)));
    }
    Ok(rows.into_iter().map(|(at, _, _, value)| (at, value)).collect())
}

/// Those that are dated from `horizon` on stay, and take up no room.
pub fn keep_only_latest(db: &Connection, profile: i64, topic: &str, most: usize, horizon: i64) -> Result<()> {
    let sql = "DELETE FROM measures WHERE profile_id = ?1 AND topic = ?2 AND (at, entry, value, match_id) < (
                   SELECT at, entry, value, match_id FROM measures WHERE profile_id = ?1 AND topic = ?2 AND at < ?4
                   ORDER BY 1 DESC, 2 DESC, 3 DESC, 4 DESC LIMIT 1 OFFSET ?3 - 1)";
    run(db, sql, params![profile, topic, most as i64, horizon])
}
