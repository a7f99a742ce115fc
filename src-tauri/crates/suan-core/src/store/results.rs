//! The columns that hold a [`GameResult`].

use serde_json::json;

use super::*;

/// `summary`, `counted`, `points` and `is_helped`.
pub(super) fn columns(result: &GameResult) -> (String, Option<String>, Option<i64>, bool) {
    let counted = result.later.as_ref().map(|_| json!(result.counted).to_string());
    (json!(result.whole()).to_string(), counted, result.points, result.is_helped)
}

/// A match in which something happened. History lists these, and every count of games counts them.
pub(super) const IS_PLAYED: &str = "summary != 'null' AND state != 'damaged'";

/// For [`read`], from `matches LEFT JOIN scores`. The branches of one try have one seed.
pub(super) const COLUMNS: &str = r#"
    summary, counted, coalesce(iif(verdict IS NULL, scores.points, NULL), matches.points), is_helped, is_repeat,
    CASE WHEN settings GLOB '{"code":*' THEN 1 + (
        SELECT count(DISTINCT other.seed) FROM matches AS other INDEXED BY matches_by_kind
        WHERE (other.profile_id, other.kind, other.settings) = (matches.profile_id, matches.kind, matches.settings)
          AND (other.started_at, other.seed) < (matches.started_at, matches.seed)
          AND (other.summary != 'null' OR other.points IS NOT NULL)
    ) END"#;

pub(super) fn read(row: &Row, first: usize) -> rusqlite::Result<GameResult> {
    let (whole, is_cut) = (json(row, first)?, row.get_ref(first + 1)?.as_str_or_null()?.is_some());
    let (counted, later) = if is_cut { (json(row, first + 1)?, whole) } else { (whole, None) };
    Ok(GameResult {
        counted,
        later,
        points: row.get(first + 2)?,
        is_helped: row.get(first + 3)?,
        is_repeat: row.get(first + 4)?,
        try_number: row.get(first + 5)?,
    })
}

pub fn of(db: &Connection, id: i64) -> Result<GameResult> {
    let sql = format!("SELECT {COLUMNS} FROM matches LEFT JOIN scores ON match_id = id WHERE id = ?1");
    intact(readable_rows(db, &sql, [id], |row| read(row, 0))?)?.pop().ok_or(Error::NoSuchGame)
}

/// Stores what follows from the match's own log.
pub fn save(db: &Connection, id: i64, result: &GameResult) -> Result<()> {
    let (summary, counted, points, is_helped) = columns(result);
    let sql = "UPDATE matches SET summary = ?2, counted = ?3, points = ?4, is_helped = ?5 WHERE id = ?1";
    run(db, sql, params![id, summary, counted, points, is_helped])
}

/// Stores what follows from its rivals. True if `shared` has changed.
pub fn save_share(db: &Connection, id: i64, shared: Option<u32>, is_repeat: bool) -> Result<bool> {
    run(db, "UPDATE matches SET is_repeat = ?2 WHERE id = ?1", params![id, is_repeat])?;
    let sql = "UPDATE matches SET shared = ?2 WHERE id = ?1 AND shared IS NOT ?2";
    Ok(db.prepare_cached(sql)?.execute(params![id, shared])? > 0)
}

pub fn is_played(db: &Connection, id: i64) -> Result<bool> {
    exists(db, &format!("SELECT 1 FROM matches WHERE id = ?1 AND {IS_PLAYED}"), [id])
}

/// `None` counts every profile's.
pub fn count_played(db: &Connection, profile: Option<i64>) -> Result<u32> {
    let whose = if profile.is_some() { "profile_id = ?1" } else { "?1 IS NULL" };
    let sql = format!("SELECT count(*) FROM matches WHERE {whose} AND {IS_PLAYED}");
    Ok(db.query_row(&sql, [profile], |row| row.get(0))?)
}
