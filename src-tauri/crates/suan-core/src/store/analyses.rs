//! Saved analyses. To this layer, a document is text.

use std::ops::Range;

use super::history::ROWS_A_PAGE;
use super::*;

#[derive(Clone)]
pub struct AnalysisRow {
    pub origin: i64,
    pub game: String,
    pub name: String,
    pub created_at: i64,
    pub changed_at: i64,
    pub edits: Edits,
    pub drills: Vec<Drill>,
    pub document: String,
}

impl AnalysisRow {
    pub fn holds_the_same_as(&self, other: &Self) -> bool {
        (&self.name, &self.drills, &self.document) == (&other.name, &other.drills, &other.document)
    }
}

/// A position that an analysis gave the mistakes trainer.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    #[serde(rename = "kind")]
    pub mode: String,
    pub settings: ModeSettings,
    pub added_at: i64,
}

#[derive(Debug, Serialize, TS)]
pub struct PastAnalyses {
    /// The latest changed first.
    pub analyses: Vec<PastAnalysis>,
    pub has_more: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct PastAnalysis {
    pub id: i64,
    #[ts(type = "GameId")]
    pub game: String,
    /// May be empty.
    pub name: String,
    pub changed_at: i64,
    /// `None` if it cannot be read. The analysis is listed all the same, so that it can be opened or deleted.
    pub summary: Option<AnalysisSummary>,
    pub has_drills: bool,
}

/// Adds a row, or replaces row `id`.
pub fn put(
    db: &Connection,
    profile: i64,
    id: Option<i64>,
    row: &AnalysisRow,
    summary: &AnalysisSummary,
) -> Result<i64> {
    let AnalysisRow { origin, game, name, created_at, changed_at, document, .. } = row;
    let (edits, drills) = (serde_json::to_string(&row.edits)?, serde_json::to_string(&row.drills)?);
    let summary = serde_json::to_string(summary)?;
    let sql = "REPLACE INTO analyses VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)";
    let values =
        params![id, profile, origin, game, name, created_at, changed_at, edits, summary, drills, document];
    Ok(db.prepare_cached(sql)?.insert(values)?)
}

/// Only its owner finds it. The document is what matters, so edits or drills that cannot be read count as none.
pub fn read(db: &Connection, profile: i64, id: i64) -> Result<AnalysisRow> {
    let sql = "SELECT origin, game, name, created_at, changed_at, edits, drills, document
               FROM analyses WHERE id = ?1 AND profile_id = ?2";
    let mut found = readable_rows(db, sql, [id, profile], |row| {
        Ok(AnalysisRow {
            origin: row.get(0)?,
            game: row.get(1)?,
            name: row.get(2).unwrap_or_default(),
            created_at: row.get(3)?,
            changed_at: row.get(4)?,
            edits: json(row, 5).unwrap_or_else(|_| Edits::unknown()),
            drills: json(row, 6).unwrap_or_default(),
            document: row.get(7)?,
        })
    })?;
    found.rows.pop().ok_or(if found.unreadable > 0 { Error::AnalysisDamaged } else { Error::NoSuchAnalysis })
}

/// `None` if it cannot be read.
pub fn summary(db: &Connection, id: i64) -> Result<Option<AnalysisSummary>> {
    Ok(readable_rows(db, "SELECT summary FROM analyses WHERE id = ?1", [id], |row| json(row, 0))?.rows.pop())
}

pub fn remove(db: &Connection, profile: i64, id: i64) -> Result<()> {
    if db.execute("DELETE FROM analyses WHERE id = ?1 AND profile_id = ?2", [id, profile])? == 0 {
        return Err(Error::NoSuchAnalysis);
    }
    set_drills(db, profile, id, &[])
}

/// Puts these in the mistakes trainer, in the place of those that analysis `id` gave before.
pub fn set_drills(db: &Connection, profile: i64, id: i64, drills: &[Drill]) -> Result<()> {
    mistakes::forget(db, profile, &[-id])?;
    drills.iter().try_for_each(|Drill { mode, settings, added_at }| {
        let mistake = mistakes::id_of(db, profile, mode, settings)?;
        mistakes::record(db, mistake, -id, Place { entry: 0, at: *added_at }, Recall::Missed)
    })
}

/// After a repair, which empties the mistakes trainer.
pub fn restore_drills(db: &Connection) -> Result<()> {
    let sql = "SELECT profile_id, id, drills FROM analyses WHERE drills != '[]'";
    let all = readable_rows(db, sql, [], |row| Ok((row.get(0)?, row.get(1)?, json::<Vec<Drill>>(row, 2)?)))?;
    all.rows.iter().try_for_each(|(profile, id, drills)| set_drills(db, *profile, *id, drills))
}

/// In the order that they came here.
pub fn ids(db: &Connection, profile: i64) -> Result<Vec<i64>> {
    let sql = "SELECT id FROM analyses WHERE profile_id = ?1 ORDER BY id";
    Ok(readable_rows(db, sql, [profile], |row| row.get(0))?.rows)
}

/// The copies of one analysis, each with its owner.
pub fn copies(db: &Connection, origin: i64) -> Result<Vec<(i64, i64)>> {
    let sql = "SELECT id, profile_id FROM analyses WHERE origin = ?1 ORDER BY id";
    Ok(readable_rows(db, sql, [origin], |row| row.try_into())?.rows)
}

pub fn lacks_any_of(db: &Connection, other: &Connection) -> Result<bool> {
    let origins = readable_rows(other, "SELECT origin FROM analyses", [], |row| row.get(0))?.rows;
    origins.into_iter().try_fold(false, |lacks, origin| Ok(lacks || copies(db, origin)?.is_empty()))
}

pub fn page(
    db: &Connection,
    profile: i64,
    games: &[&str],
    span: Option<Range<i64>>,
    page: u32,
) -> Result<PastAnalyses> {
    let sql = "SELECT id, game, name, changed_at, summary, drills != '[]' FROM analyses
               WHERE profile_id = ?1 AND changed_at >= ?5 AND changed_at < ?6
                 AND game IN (SELECT value FROM json_each(?2))
               ORDER BY changed_at DESC, name DESC, id DESC LIMIT ?3 + 1 OFFSET ?3 * ?4";
    let Range { start, end } = span.unwrap_or(i64::MIN..i64::MAX);
    let params = params![profile, serde_json::to_string(games)?, ROWS_A_PAGE as i64, page, start, end];
    let mut found = readable_rows(db, sql, params, |row| {
        let (id, game, changed_at, has_drills) = (row.get(0)?, row.get(1)?, row.get(3)?, row.get(5)?);
        let (name, summary) = (row.get(2).unwrap_or_default(), json(row, 4).ok());
        Ok(PastAnalysis { id, game, name, changed_at, summary, has_drills })
    })?;
    let has_more = found.rows.len() + found.unreadable > ROWS_A_PAGE;
    found.rows.truncate(ROWS_A_PAGE);
    Ok(PastAnalyses { analyses: found.rows, has_more })
}
