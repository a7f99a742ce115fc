//! Positions to practise, and when each is due.

use std::collections::BTreeSet;
use std::ops::Range;

use super::*;

/// Years of games can hold thousands of mistakes, and a pile like that would put anyone off.
const MOST_A_DAY: i64 = 20;

pub(super) fn id_of(db: &Connection, profile: i64, mode: &str, settings: &ModeSettings) -> Result<i64> {
    let sql = "INSERT INTO mistakes (profile_id, kind, settings, due_at) VALUES (?1, ?2, ?3, 0)
               ON CONFLICT DO UPDATE SET due_at = due_at RETURNING id";
    Ok(db.prepare_cached(sql)?.query_row(params![profile, mode, settings.to_string()], |row| row.get(0))?)
}

/// Attempts may be found in any order, so the schedule is worked out from all of them each time.
pub(super) fn record(
    db: &Connection,
    mistake: i64,
    match_id: i64,
    place: Place,
    recall: Recall,
) -> Result<()> {
    let recalled = (recall != Recall::Missed).then_some(recall == Recall::Recalled);
    let sql = "INSERT OR IGNORE INTO attempts VALUES (?1, ?2, ?3, ?4, ?5)";
    run(db, sql, params![mistake, place.at, match_id, place.entry, recalled])?;
    reschedule(db, mistake)
}

/// Drops the attempts of these matches, and the positions that are left with none.
pub(super) fn forget(db: &Connection, profile: i64, match_ids: &[i64]) -> Result<()> {
    let sql = "DELETE FROM attempts WHERE match_id IN (SELECT value FROM json_each(?1)) RETURNING mistake_id";
    let changed = readable_rows(db, sql, [serde_json::to_string(match_ids)?], |row| row.get(0))?.rows;
    BTreeSet::<i64>::from_iter(changed).into_iter().try_for_each(|mistake| reschedule(db, mistake))?;
    let sql = "DELETE FROM mistakes WHERE profile_id = ?1 AND NOT EXISTS (SELECT 1 FROM attempts WHERE mistake_id = id)";
    run(db, sql, [profile])
}

fn reschedule(db: &Connection, mistake: i64) -> Result<()> {
    let sql = "UPDATE mistakes SET due_at = ?2 WHERE id = ?1";
    run(db, sql, [mistake, schedule::due_at(&attempts(db, mistake)?)])
}

fn attempts(db: &Connection, mistake: i64) -> Result<Vec<(i64, Recall)>> {
    let sql = "SELECT at, recalled FROM attempts WHERE mistake_id = ?1 ORDER BY at, recalled";
    let attempts = readable_rows(db, sql, [mistake], |row| {
        Ok((row.get(0)?, row.get::<_, Option<bool>>(1)?.map_or(Recall::Missed, Recall::in_practice)))
    })?;
    Ok(attempts.rows)
}

/// What is left of today's share. The latest to fall due come first: they are the freshest in the mind.
pub fn due(
    db: &Connection,
    profile: i64,
    today: &Range<i64>,
    drill_modes: &[&str],
) -> Result<Vec<MatchSetup>> {
    let sql = "SELECT max(0, ?4 - count(*)) FROM matches WHERE profile_id = ?1 AND state = 'finished'
               AND played_at >= ?2 AND played_at < ?3 AND kind IN (SELECT value FROM json_each(?5))";
    let drills = serde_json::to_string(drill_modes)?;
    let params = params![profile, today.start, today.end, MOST_A_DAY, drills];
    let left: u32 = db.prepare_cached(sql)?.query_row(params, |row| row.get(0))?;
    let read = |row: &Row| Ok((row.get(0)?, MatchSetup { mode: row.get(1)?, settings: json(row, 2)? }));

    // An attempt dated after today was dated by a wrong clock, and so was the schedule that rests on it.
    let sql = "SELECT id, kind, settings FROM mistakes NOT INDEXED WHERE profile_id = ?1 AND due_at >= ?2
               AND id IN (SELECT mistake_id FROM attempts WHERE at >= ?2) ORDER BY kind, settings";
    let mut due = Vec::new();
    for (id, mistake) in readable_rows(db, sql, [profile, today.end], read)?.rows {
        if due.len() < left as usize && schedule::is_due_before(&attempts(db, id)?, today.end) {
            due.push(mistake);
        }
    }
    let sql = "SELECT id, kind, settings FROM mistakes WHERE profile_id = ?1 AND due_at < ?2
               ORDER BY due_at DESC, kind, settings LIMIT ?3";
    let params = params![profile, today.end, left - due.len() as u32];
    due.extend(readable_rows(db, sql, params, read)?.rows.into_iter().map(|(_, mistake)| mistake));
    Ok(due)
}
