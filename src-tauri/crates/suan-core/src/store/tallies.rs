//! Tables of wins, draws and losses.

use std::ops::Range;

use super::scores::{IS_VISIBLE, Placing, visible};
use super::*;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Tallies {
    /// Best streak first.
    pub rows: Vec<Tally>,
    pub unreadable: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Tally {
    pub rank: u32,
    /// Empty for the guest.
    pub name: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub best_streak: u32,
    /// The latest game.
    pub match_id: i64,
    pub is_own: bool,
}

/// A query for rows like those of the table `tallies`, over what follows `FROM` in `scores`.
fn tallied(scores: &str) -> String {
    // Games between two that ended a streak share a `spell`, so a spell's points are its streak.
    format!(
        "WITH games AS (
             SELECT profile_id, verdict, points, match_id,
                    sum(points = 0) OVER (PARTITION BY profile_id ORDER BY scored_at, match_id) AS spell,
                    first_value(match_id) OVER (PARTITION BY profile_id ORDER BY scored_at DESC, match_id DESC) AS latest
             FROM {scores} AND verdict IS NOT NULL
         ), spells AS (
             SELECT profile_id, sum(verdict = 'win') AS wins, sum(verdict = 'draw') AS draws,
                    sum(verdict = 'loss') AS losses, sum(points) AS streak, latest
             FROM games GROUP BY profile_id, spell
         )
         SELECT ?1 AS rule_set, profile_id, sum(wins) AS wins, sum(draws) AS draws, sum(losses) AS losses,
                max(streak) AS best_streak, latest AS match_id
         FROM spells GROUP BY profile_id"
    )
}

/// Brings a profile's all-time row up to date with its scores.
pub fn refresh(db: &Connection, profile: i64, table: &str) -> Result<()> {
    run(db, "DELETE FROM tallies WHERE rule_set = ?1 AND profile_id = ?2", params![table, profile])?;
    let sql = format!("INSERT INTO tallies {}", tallied("scores WHERE rule_set = ?1 AND profile_id = ?2"));
    run(db, &sql, params![table, profile])
}

pub fn refresh_all(db: &Connection, profile: i64) -> Result<()> {
    db.execute("DELETE FROM tallies WHERE profile_id = ?1", [profile])?;
    let sql = "SELECT DISTINCT rule_set FROM scores WHERE profile_id = ?1 AND verdict IS NOT NULL";
    let tables = readable_rows(db, sql, [profile], |row| row.get::<_, String>(0))?.rows;
    tables.iter().try_for_each(|table| refresh(db, profile, table))
}

pub fn of(db: &Connection, viewer: i64, table: &str, span: Option<&Range<i64>>) -> Result<Tallies> {
    let rows = if span.is_some() { format!("({})", tallied(&visible(span))) } else { "tallies".into() };
    let sql = format!(
        "SELECT row_number() OVER (ORDER BY best_streak DESC, wins DESC, draws DESC, losses, name) AS rank,
                name, wins, draws, losses, best_streak, match_id, profile_id = ?2
         FROM {rows} JOIN profiles ON profiles.id = profile_id WHERE rule_set = ?1 AND {IS_VISIBLE}
         ORDER BY rank"
    );
    let found = readable_rows(db, &sql, params![table, viewer], |row| {
        let (rank, name, wins, draws, losses, best_streak, match_id, is_own) = row.try_into()?;
        Ok(Tally { rank, name, wins, draws, losses, best_streak, match_id, is_own })
    })?;
    Ok(Tallies { rows: found.rows, unreadable: found.unreadable })
}

/// The streak that a match carried on, if it did, and whether that is the profile's longest yet.
pub fn placing(db: &Connection, profile: i64, table: &str, match_id: i64) -> Result<Option<Placing>> {
    let sql = "SELECT match_id, points > 0 FROM scores
               WHERE profile_id = ?1 AND rule_set = ?2 AND verdict IS NOT NULL ORDER BY scored_at, match_id";
    let mut games = readable_rows(db, sql, params![profile, table], |row| <(i64, bool)>::try_from(row))?.rows;
    // Games that a wrong clock dated later do not hide it.
    games.truncate(games.iter().rposition(|&(id, _)| id == match_id).map_or(0, |place| place + 1));
    if games.last() != Some(&(match_id, true)) {
        return Ok(None);
    }
    let mut streaks = games.rsplit(|(_, carried_on)| !carried_on).map(<[_]>::len);
    let streak = streaks.next().unwrap_or_default();
    let others = of(db, profile, table, None)?.rows.into_iter().filter(|tally| !tally.is_own);
    let rank = 1 + others.filter(|tally| tally.best_streak as usize >= streak).count() as u32;
    Ok(Some(Placing { points: streak as i64, rank, is_own_best: streaks.all(|earlier| earlier < streak) }))
}
