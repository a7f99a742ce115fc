//! The tables of challenge codes, where anyone may try as often as they like.

use super::scores::IS_VISIBLE;
use super::*;

/// What follows `FROM` for the tries at mode `?1` that profile `?2` may see.
fn tries() -> String {
    format!(
        "profiles CROSS JOIN matches INDEXED BY matches_by_kind ON matches.profile_id = profiles.id
         LEFT JOIN scores ON match_id = matches.id
         WHERE kind = ?1 AND {IS_VISIBLE} AND NOT is_repeat AND (summary != 'null' OR matches.points IS NOT NULL)"
    )
}

#[derive(Debug, Serialize, TS)]
pub struct CodeTable {
    /// The best first, and then those that were not finished.
    pub rows: Vec<CodeTry>,
    pub unreadable: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct CodeTry {
    /// `None` if the viewer cannot open it: of other people's games, only those with points to show are public.
    pub match_id: Option<i64>,
    /// `None` if it was not finished.
    pub rank: Option<u32>,
    /// Empty for the guest.
    pub name: String,
    pub at: i64,
    pub is_own: bool,
    pub result: GameResult,
}

pub fn table(
    db: &Connection,
    viewer: i64,
    mode: &str,
    settings: &ModeSettings,
    most: u32,
) -> Result<CodeTable> {
    let sql = format!(
        "SELECT iif(profiles.id = ?2 OR match_id IS NOT NULL, matches.id, NULL), name,
                coalesce(scored_at, played_at) AS at, profiles.id = ?2, {}
         FROM {} AND settings = ?3
         ORDER BY coalesce(scores.points, matches.points) DESC, at, matches.id LIMIT ?4",
        results::COLUMNS,
        tries()
    );
    let mut found = readable_rows(db, &sql, params![mode, viewer, settings.to_string(), most], |row| {
        let (match_id, name, at, is_own) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
        Ok(CodeTry { match_id, rank: None, name, at, is_own, result: results::read(row, 4)? })
    })?;
    (1..).zip(&mut found.rows).for_each(|(rank, row)| row.rank = row.result.points.map(|_| rank));
    Ok(CodeTable { rows: found.rows, unreadable: found.unreadable })
}

/// The codes of a mode that the viewer can see a try at, each with when it was last played.
pub fn tried(db: &Connection, viewer: i64, mode: &str) -> Result<Vec<(i64, String)>> {
    let sql = format!(
        "SELECT max(played_at), settings ->> 'code' FROM {} AND json_valid(settings) GROUP BY 2",
        tries()
    );
    Ok(readable_rows(db, &sql, params![mode, viewer], |row| row.try_into())?.rows)
}

/// The codes that the profile has made, opened or begun, each with when.
pub fn seen(db: &Connection, profile: i64, mode: &str) -> Result<Vec<(i64, String)>> {
    let sql = "SELECT seen_at, code FROM codes WHERE profile_id = ?1
               UNION ALL
               SELECT played_at, settings ->> 'code' FROM matches
               WHERE profile_id = ?1 AND kind = ?2 AND json_valid(settings)";
    Ok(readable_rows(db, sql, params![profile, mode], |row| row.try_into())?.rows)
}

pub fn remember(db: &Connection, profile: i64, code: &str, now_ms: i64) -> Result<()> {
    run(db, "REPLACE INTO codes VALUES (?1, ?2, ?3)", params![profile, code, now_ms])
}

/// Whether the profile has a try behind it.
pub fn has_tried(db: &Connection, profile: i64, mode: &str, settings: &ModeSettings) -> Result<bool> {
    let sql = "SELECT 1 FROM matches WHERE profile_id = ?1 AND kind = ?2 AND settings = ?3
               AND (points IS NOT NULL OR (state != 'live' AND summary != 'null'))";
    exists(db, sql, params![profile, mode, settings.to_string()])
}
