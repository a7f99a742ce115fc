//! The tables of challenge codes, where anyone may try as often as they like.

use rusqlite::{Connection, params};
use serde::Serialize;
use ts_rs::TS;

use super::{
    readable_rows,
    scores::{self, IS_VISIBLE, ScoreRow},
};
use crate::Result;

/// A class, with a few tries each.
const ROWS_SHOWN: u32 = 200;

#[derive(Debug, Serialize, TS)]
pub struct CodeTable {
    pub(crate) rows: Vec<CodeTry>,
    pub(crate) unreadable: usize,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct CodeTry {
    #[serde(flatten)]
    pub score: ScoreRow,
    /// From 1. Tries that were left count too, because they showed the deal.
    pub number: u32,
}

pub fn table(db: &Connection, viewer: i64, table: &str) -> Result<CodeTable> {
    // A try that went two ways on two computers is two matches with one seed.
    let mut count = db.prepare_cached(
        "SELECT count(DISTINCT other.seed)
         FROM matches AS this JOIN matches AS other USING (profile_id, kind, settings)
         WHERE this.id = ?1 AND (other.started_at, other.id) <= (this.started_at, this.id)",
    )?;
    let found = scores::high_scores(db, viewer, table, None, ROWS_SHOWN)?;
    let numbered =
        |score: ScoreRow| Ok(CodeTry { number: count.query_row([score.match_id], |row| row.get(0))?, score });
    Ok(CodeTable {
        rows: found.rows.into_iter().map(numbered).collect::<Result<_>>()?,
        unreadable: found.unreadable,
    })
}

/// The codes of a kind that the viewer has begun or can see a score for, each with when that last happened.
pub fn known(db: &Connection, viewer: i64, kind: &str) -> Result<Vec<(i64, String)>> {
    let sql = format!(
        "SELECT max(at), code FROM (
             SELECT scored_at AS at, substr(rule_set, length(?1) + 2) AS code
             FROM scores CROSS JOIN profiles ON profiles.id = profile_id
             WHERE rule_set > ?1 || '.' AND rule_set < ?1 || '/' AND {IS_VISIBLE}
             UNION ALL
             SELECT played_at, settings ->> 'code' FROM matches
             WHERE profile_id = ?2 AND kind = ?1 AND json_valid(settings)
         ) GROUP BY code"
    );
    Ok(readable_rows(db, &sql, params![kind, viewer], |row| row.try_into())?.rows)
}
