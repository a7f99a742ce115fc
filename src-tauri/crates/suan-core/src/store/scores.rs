//! Tables of points. They show every profile that is not deleted; the guest is shown only to the guest.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use ts_rs::TS;

use super::readable_rows;
use crate::{
    Result,
    play::{Score, Verdict},
};

const ROWS_SHOWN: u32 = 20;

/// The scores of table `?1` that profile `?2` may see.
pub(super) const VISIBLE: &str = "scores JOIN profiles ON profiles.id = profile_id
    WHERE rule_set = ?1 AND deleted_at IS NULL AND (name_key != '' OR profile_id = ?2)";
/// Of equal scores, the earlier ranks higher.
const BY_RANK: &str = "ORDER BY points DESC, scored_at, match_id";

#[derive(Clone, Debug, Serialize, TS)]
pub struct HighScores {
    /// The top of the table, then the viewer's best if it lies lower.
    pub(crate) rows: Vec<ScoreRow>,
    pub(crate) unreadable: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct ScoreRow {
    pub rank: u32,
    /// Empty for the guest.
    pub name: String,
    pub points: i64,
    pub scored_at: i64,
    pub is_own_best: bool,
}

/// Where one match stands in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Placing {
    pub points: i64,
    pub rank: u32,
    pub is_own_best: bool,
}

pub fn insert(
    db: &Connection,
    match_id: i64,
    profile: i64,
    table: &str,
    score: Score,
    now_ms: i64,
) -> Result<()> {
    let verdict = score.verdict.map(|verdict| match verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
        Verdict::Helped => "helped",
    });
    let sql = "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
    db.execute(sql, params![match_id, profile, table, score.points, verdict, now_ms])?;
    Ok(())
}

pub fn best(db: &Connection, profile: i64, table: &str) -> Result<Option<i64>> {
    let sql = "SELECT max(points) FROM scores WHERE profile_id = ?1 AND rule_set = ?2 AND verdict IS NULL";
    Ok(db.query_row(sql, params![profile, table], |row| row.get(0))?)
}

pub fn bests(db: &Connection, profile: i64) -> Result<BTreeMap<String, i64>> {
    let sql = "SELECT rule_set, max(points) FROM scores WHERE profile_id = ?1 AND verdict IS NULL GROUP BY rule_set";
    Ok(readable_rows(db, sql, [profile], |row| Ok((row.get(0)?, row.get(1)?)))?.rows.into_iter().collect())
}

pub(crate) fn placing(db: &Connection, match_id: i64) -> Result<Option<Placing>> {
    let sql =
        "SELECT rule_set, profile_id, points, scored_at FROM scores WHERE match_id = ?1 AND verdict IS NULL";
    let read = |row: &Row| <(String, i64, i64, i64)>::try_from(row);
    let Some((table, profile, points, scored_at)) = db.query_row(sql, [match_id], read).optional()? else {
        return Ok(None);
    };
    let ahead = format!(
        "SELECT count(*), count(*) FILTER (WHERE profile_id = ?2) FROM {VISIBLE}
         AND points >= ?3 AND (points > ?3 OR (scored_at, match_id) < (?4, ?5))"
    );
    let (all, own): (u32, u32) =
        db.query_row(&ahead, params![table, profile, points, scored_at, match_id], |row| row.try_into())?;
    Ok(Some(Placing { points, rank: all + 1, is_own_best: own == 0 }))
}

pub fn high_scores(db: &Connection, viewer: i64, table: &str) -> Result<HighScores> {
    let select = |filter: &str, limit: u32| {
        let sql = format!(
            "SELECT match_id, name, points, scored_at FROM {VISIBLE} {filter} {BY_RANK} LIMIT {limit}"
        );
        readable_rows(db, &sql, params![table, viewer], |row| {
            let score = ScoreRow {
                rank: 0,
                name: row.get(1)?,
                points: row.get(2)?,
                scored_at: row.get(3)?,
                is_own_best: false,
            };
            Ok((row.get::<_, i64>(0)?, score))
        })
    };
    let top = select("", ROWS_SHOWN)?;
    let own = select("AND profile_id = ?2", 1)?.rows.pop();
    let own_id = own.as_ref().map(|(id, _)| *id);
    let mut rows: Vec<ScoreRow> = (1..)
        .zip(top.rows)
        .map(|(rank, (id, row))| ScoreRow { rank, is_own_best: Some(id) == own_id, ..row })
        .collect();
    if let Some((id, row)) = own.filter(|_| !rows.iter().any(|row| row.is_own_best))
        && let Some(Placing { rank, .. }) = placing(db, id)?
    {
        rows.push(ScoreRow { rank, is_own_best: true, ..row });
    }
    Ok(HighScores { rows, unreadable: top.unreadable })
}
