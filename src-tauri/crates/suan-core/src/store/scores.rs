//! Tables of points. They show every profile that is not deleted; the guest is shown only to the guest.

use std::ops::Range;

use super::*;

/// The profiles that profile `?2` may see in a table.
pub(super) const IS_VISIBLE: &str = "deleted_at IS NULL AND (name_key != '' OR profiles.id = ?2)";
/// Of equal scores, the earlier ranks higher.
const BY_RANK: &str = "ORDER BY points DESC, scored_at, match_id";

#[derive(Clone, Debug, Serialize, TS)]
pub struct HighScores {
    /// The top of the table, then the viewer's best if it lies lower.
    pub rows: Vec<ScoreRow>,
    pub unreadable: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ScoreRow {
    pub match_id: i64,
    pub rank: u32,
    /// Empty for the guest.
    pub name: String,
    pub points: i64,
    pub scored_at: i64,
    pub is_own_best: bool,
}

/// Where one match stands in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Placing {
    pub points: i64,
    pub rank: u32,
    pub is_own_best: bool,
}

/// The index and the condition that narrow `scores` to a span.
fn within(span: Option<&Range<i64>>) -> (&'static str, String) {
    // Left to itself, SQLite walks the whole ranking to find a day's few scores.
    span.map_or_else(Default::default, |Range { start, end }| {
        ("INDEXED BY scores_by_date", format!("AND scored_at >= {start} AND scored_at < {end}"))
    })
}

/// What follows `FROM` for the scores of table `?1` that profile `?2` may see.
pub(super) fn visible(span: Option<&Range<i64>>) -> String {
    let (index, dates) = within(span);
    format!(
        "scores {index} CROSS JOIN profiles ON profiles.id = profile_id WHERE rule_set = ?1 AND {IS_VISIBLE} {dates}"
    )
}

/// A match keeps its first score.
pub fn insert(
    db: &Connection,
    match_id: i64,
    profile: i64,
    table: &str,
    score: Score,
    now_ms: i64,
) -> Result<()> {
    let outcome = score.outcome.map(|outcome| match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
        Outcome::Helped => "helped",
    });
    let sql = "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO NOTHING";
    run(db, sql, params![match_id, profile, table, score.points, outcome, now_ms])
}

pub fn remove(db: &Connection, match_id: i64) -> Result<()> {
    run(db, "DELETE FROM scores WHERE match_id = ?1", [match_id])
}

/// The profile's best in a table of points.
pub fn best(db: &Connection, profile: i64, table: &str) -> Result<Option<i64>> {
    let sql = "SELECT points, verdict IS NULL FROM scores
               WHERE profile_id = ?1 AND rule_set = ?2 ORDER BY points DESC LIMIT 1";
    let mut found = readable_rows(db, sql, params![profile, table], |row| row.try_into())?;
    Ok(found.rows.pop().and_then(|(points, is_points)| bool::then_some(is_points, points)))
}

pub fn placing(db: &Connection, match_id: i64, span: Option<&Range<i64>>) -> Result<Option<Placing>> {
    let sql =
        "SELECT rule_set, profile_id, points, scored_at FROM scores WHERE match_id = ?1 AND verdict IS NULL";
    let read = |row: &Row| <(String, i64, i64, i64)>::try_from(row);
    let Some((table, profile, points, scored_at)) = db.query_row(sql, [match_id], read).optional()? else {
        return Ok(None);
    };
    // All the scores ahead less the hidden ones, because an index alone can count each of those.
    let (index, dates) = within(span);
    let is_ahead = format!(
        "rule_set = ?1 {dates} AND points >= ?3 AND (points > ?3 OR (scored_at, match_id) < (?4, ?5))"
    );
    let ahead = format!(
        "SELECT (SELECT count(*) FROM scores {index} WHERE {is_ahead})
                - (SELECT count(*) FROM (SELECT id AS profile_id FROM profiles WHERE NOT ({IS_VISIBLE}))
                   CROSS JOIN scores INDEXED BY scores_by_profile USING (profile_id) WHERE {is_ahead}),
                EXISTS (SELECT 1 FROM scores INDEXED BY scores_by_profile WHERE profile_id = ?2 AND {is_ahead})"
    );
    let (all, is_own_ahead): (u32, bool) =
        db.query_row(&ahead, params![table, profile, points, scored_at, match_id], |row| row.try_into())?;
    Ok(Some(Placing { points, rank: all + 1, is_own_best: !is_own_ahead }))
}

fn read_row(row: &Row) -> rusqlite::Result<ScoreRow> {
    let (match_id, name, points, scored_at) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
    Ok(ScoreRow { match_id, rank: 0, name, points, scored_at, is_own_best: false })
}

pub fn high_scores(
    db: &Connection,
    viewer: i64,
    table: &str,
    span: Option<&Range<i64>>,
    most: u32,
) -> Result<HighScores> {
    let select = |filter: &str, limit: u32| {
        let sql = format!(
            "SELECT match_id, name, points, scored_at FROM {} {filter} {BY_RANK} LIMIT {limit}",
            visible(span)
        );
        readable_rows(db, &sql, params![table, viewer], read_row)
    };
    let top = select("", most)?;
    let own = select("AND profile_id = ?2", 1)?.rows.pop();
    let own_id = own.as_ref().map(|row| row.match_id);
    let ranked =
        |(rank, row): (u32, ScoreRow)| ScoreRow { rank, is_own_best: Some(row.match_id) == own_id, ..row };
    let mut rows: Vec<ScoreRow> = (1..).zip(top.rows).map(ranked).collect();
    if let Some(row) = own.filter(|_| !rows.iter().any(|row| row.is_own_best))
        && let Some(Placing { rank, .. }) = placing(db, row.match_id, span)?
    {
        rows.push(ranked((rank, row)));
    }
    Ok(HighScores { rows, unreadable: top.unreadable })
}

/// Each player's best, the highest first, with how many games they have in the table.
pub fn personal_bests(db: &Connection, viewer: i64, table: &str) -> Result<Vec<(ScoreRow, u32)>> {
    let sql = format!(
        "SELECT match_id, name, points, scored_at, games FROM (
             SELECT *, row_number() OVER (PARTITION BY profile_id {BY_RANK}) AS place,
                    count(*) OVER (PARTITION BY profile_id) AS games
             FROM {} AND verdict IS NULL
         ) WHERE place = 1 {BY_RANK}",
        visible(None)
    );
    Ok(readable_rows(db, &sql, params![table, viewer], |row| Ok((read_row(row)?, row.get(4)?)))?.rows)
}

/// What follows `mode.` in the names of the tables that have scores, the last first. `None` is for every profile.
pub fn tables_of(db: &Connection, profile: Option<i64>, mode: &str) -> Result<Vec<String>> {
    let whose = if profile.is_some() { "profile_id = ?2" } else { "?2 IS NULL" };
    let sql = format!(
        "SELECT DISTINCT rule_set FROM scores WHERE {whose} AND rule_set > ?1 || '.' AND rule_set < ?1 || '/'
         ORDER BY rule_set DESC"
    );
    let tables = readable_rows(db, &sql, params![mode, profile], |row| row.get::<_, String>(0))?.rows;
    Ok(tables.iter().filter_map(|table| Some(table.get(mode.len() + 1..)?.to_owned())).collect())
}
