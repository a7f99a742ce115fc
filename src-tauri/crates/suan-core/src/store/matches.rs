use super::*;

/// A match in progress.
pub struct Live {
    pub id: i64,
    pub settings: ModeSettings,
    pub seed: u64,
    pub started_at: i64,
    pub clock_ms: u32,
    /// With how many entries it stands for.
    pub snapshot: Option<(u32, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Live,
    Finished,
    Abandoned,
}

impl State {
    /// A game that could go on is live only if it is `in_play`.
    pub fn of(status: &MatchStatus, in_play: bool) -> Self {
        match status {
            MatchStatus { over: true, .. } => Self::Finished,
            MatchStatus { abandoned: false, .. } if in_play => Self::Live,
            _ => Self::Abandoned,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Finished => "finished",
            Self::Abandoned => "abandoned",
        }
    }
}

/// With no entries yet, and not live until it is updated.
pub fn insert(
    db: &Connection,
    profile: i64,
    mode: &str,
    settings: &ModeSettings,
    seed: u64,
    at: i64,
) -> Result<i64> {
    let sql = "INSERT INTO matches (profile_id, kind, settings, seed, state, started_at, played_at)
               VALUES (?1, ?2, ?3, ?4, 'abandoned', ?5, ?5)";
    let row = params![profile, mode, settings.to_string(), seed.cast_signed(), at];
    Ok(db.prepare_cached(sql)?.insert(row)?)
}

pub fn remove(db: &Connection, id: i64) -> Result<()> {
    run(db, "DELETE FROM matches WHERE id = ?1", [id])
}

/// In the order that they began here.
pub fn ids(db: &Connection, profile: i64) -> Result<Readable<i64>> {
    readable_rows(db, "SELECT id FROM matches WHERE profile_id = ?1 ORDER BY id", [profile], |row| row.get(0))
}

pub fn live_id(db: &Connection, profile: i64, mode: &str) -> Result<Option<i64>> {
    let sql = "SELECT id FROM matches WHERE profile_id = ?1 AND kind = ?2 AND state = 'live'";
    Ok(readable_rows(db, sql, params![profile, mode], |row| row.get(0))?.rows.pop())
}

pub fn live(db: &Connection, profile: i64, mode: &str) -> Result<Option<Live>> {
    let sql = "SELECT id, settings, seed, started_at, clock_ms, revision, snapshots.state
               FROM matches LEFT JOIN snapshots ON match_id = id
               WHERE profile_id = ?1 AND kind = ?2 AND matches.state = 'live'";
    let read = |row: &Row| {
        let (id, seed, started_at) = (row.get(0)?, row.get::<_, i64>(2)?.cast_unsigned(), row.get(3)?);
        let snapshot = row.get(5).ok().zip(row.get(6).ok());
        Ok(Live { id, settings: json(row, 1)?, seed, started_at, clock_ms: row.get(4)?, snapshot })
    };
    Ok(intact(readable_rows(db, sql, params![profile, mode], read)?)?.pop())
}

pub fn is_set_aside(db: &Connection, id: i64) -> Result<bool> {
    exists(db, "SELECT 1 FROM matches WHERE id = ?1 AND state = 'damaged'", [id])
}

/// Whether the profile has no match of this mode before match `id`.
pub fn is_first(db: &Connection, profile: i64, mode: &str, id: i64) -> Result<bool> {
    let sql = "SELECT 1 FROM matches WHERE profile_id = ?1 AND kind = ?2 AND id < ?3";
    Ok(!exists(db, sql, params![profile, mode, id])?)
}

pub fn lacks_any_of(db: &Connection, other: &Connection) -> Result<bool> {
    let mut has = db.prepare_cached("SELECT 1 FROM matches WHERE seed = ?1")?;
    let sql = "SELECT seed FROM matches WHERE state != 'damaged'";
    let seeds = readable_rows(other, sql, [], |row| row.get::<_, i64>(0))?.rows;
    seeds.into_iter().try_fold(false, |lacks, seed| Ok(lacks || !has.exists([seed])?))
}

/// The settings of the profile's latest match of a mode, and when it was last played.
pub fn latest(db: &Connection, profile: i64, mode: &str) -> Result<Option<(ModeSettings, i64)>> {
    let sql = "SELECT settings, played_at FROM matches
               WHERE profile_id = ?1 AND kind = ?2 AND state != 'damaged' ORDER BY id DESC LIMIT 1";
    Ok(readable_rows(db, sql, params![profile, mode], |row| Ok((json(row, 0)?, row.get(1)?)))?.rows.pop())
}

/// The profile's try with these settings, and whether it is live. Of several, one with a score comes first.
pub fn first_with(
    db: &Connection,
    profile: i64,
    mode: &str,
    settings: &ModeSettings,
) -> Result<Option<(i64, bool)>> {
    let sql = "SELECT id, state = 'live' FROM matches
               WHERE profile_id = ?1 AND kind = ?2 AND settings = ?3
               ORDER BY id NOT IN (SELECT match_id FROM scores WHERE match_id = id), state != 'live', started_at, seed
               LIMIT 1";
    Ok(readable_rows(db, sql, params![profile, mode, settings.to_string()], |row| row.try_into())?.rows.pop())
}

/// After play has gone on.
pub fn update(
    db: &Connection,
    id: i64,
    state: State,
    clock_ms: u32,
    played_at: Option<i64>,
    result: &GameResult,
) -> Result<()> {
    let (summary, counted, points, is_helped) = results::columns(result);
    let sql = "UPDATE matches SET state = ?2, clock_ms = ?3, played_at = coalesce(?4, played_at), study = 0,
                                  summary = ?5, counted = ?6, points = ?7, is_helped = ?8
               WHERE id = ?1";
    run(db, sql, params![id, state.name(), clock_ms, played_at, summary, counted, points, is_helped])
}

pub fn set_state(db: &Connection, id: i64, state: State) -> Result<()> {
    run(db, "UPDATE matches SET state = ?2 WHERE id = ?1", params![id, state.name()])
}

/// Takes an unreadable match out of play, keeping its rows.
pub fn set_aside(db: &Connection, profile: i64, mode: &str) -> Result<()> {
    let sql = "UPDATE matches SET state = 'damaged' WHERE profile_id = ?1 AND kind = ?2 AND state = 'live'";
    run(db, sql, params![profile, mode])
}

pub fn save_snapshot(db: &Connection, id: i64, revision: u32, state: &str) -> Result<()> {
    run(db, "REPLACE INTO snapshots VALUES (?1, ?2, ?3)", params![id, revision, state])
}

pub fn drop_snapshot(db: &Connection, id: i64) -> Result<()> {
    run(db, "DELETE FROM snapshots WHERE match_id = ?1", [id])
}
