//! A class's runs of sets: their rooms, who sits there, and what each pupil answered.

use serde_json::Value;

use super::*;

#[derive(Clone)]
pub struct Run {
    pub id: i64,
    pub class: i64,
    pub name: String,
    pub plan: SetPlan,
    pub started_at: i64,
    /// `None` at each pupil's own pace.
    pub round: Option<Round>,
    /// Kept until she closes the room, so that after a crash it opens again where the pupils left it.
    pub door: Option<DoorState>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DoorState {
    pub number: u32,
    pub port: u16,
    pub is_locked: bool,
}

#[derive(Clone)]
pub struct Answer {
    pub pupil: i64,
    pub item: usize,
    pub mark: ItemMark,
    /// As JSON.
    pub steps: String,
}

pub struct SeatRow {
    pub pupil: i64,
    pub token: String,
    pub is_removed: bool,
}

const COLUMNS: &str = "runs.id, class_id, runs.name, plan, started_at, round, door";

fn read_run(row: &Row) -> rusqlite::Result<Run> {
    let (id, class, name, started_at) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(4)?);
    Ok(Run {
        id,
        class,
        name,
        plan: json(row, 3)?,
        started_at,
        round: json(row, 5)?,
        door: json(row, 6).unwrap_or(None),
    })
}

/// Only its teacher finds it.
pub fn by_id(db: &Connection, profile: i64, id: i64) -> Result<Run> {
    let sql = format!(
        "SELECT {COLUMNS} FROM runs JOIN classes ON classes.id = class_id WHERE runs.id = ?1 AND profile_id = ?2"
    );
    readable_rows(db, &sql, [id, profile], read_run)?.rows.pop().ok_or(Error::Stale)
}

/// The earliest first.
pub fn of_class(db: &Connection, class: i64) -> Result<Vec<Run>> {
    let sql = format!("SELECT {COLUMNS} FROM runs WHERE class_id = ?1 ORDER BY started_at, id");
    Ok(readable_rows(db, &sql, [class], read_run)?.rows)
}

/// Its id and door are not used.
pub fn insert(
    db: &Connection,
    origin: i64,
    Run { class, name, plan, started_at, round, .. }: &Run,
) -> Result<i64> {
    let (plan, round) = (serde_json::to_string(plan)?, serde_json::to_string(round)?);
    let sql = "INSERT INTO runs VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, 'null')";
    Ok(db.prepare_cached(sql)?.insert(params![class, origin, name, plan, started_at, round])?)
}

pub fn set_round(db: &Connection, id: i64, round: Round) -> Result<()> {
    run(db, "UPDATE runs SET round = ?2 WHERE id = ?1", params![id, serde_json::to_string(&round)?])
}

/// With no door, every name is free again.
pub fn set_door(db: &Connection, id: i64, door: Option<DoorState>) -> Result<()> {
    if door.is_none() {
        run(db, "DELETE FROM seats WHERE run_id = ?1", [id])?;
    }
    run(db, "UPDATE runs SET door = ?2 WHERE id = ?1", params![id, serde_json::to_string(&door)?])
}

pub fn remove(db: &Connection, id: i64) -> Result<()> {
    run(db, "DELETE FROM runs WHERE id = ?1", [id])
}

pub fn seats(db: &Connection, id: i64) -> Result<Vec<SeatRow>> {
    let sql = "SELECT pupil_id, token, is_removed FROM seats WHERE run_id = ?1";
    let read = |row: &Row| Ok(SeatRow { pupil: row.get(0)?, token: row.get(1)?, is_removed: row.get(2)? });
    Ok(readable_rows(db, sql, [id], read)?.rows)
}

/// An empty token is a free name.
pub fn put_seat(db: &Connection, id: i64, SeatRow { pupil, token, is_removed }: &SeatRow) -> Result<()> {
    run(db, "REPLACE INTO seats VALUES (?1, ?2, ?3, ?4)", params![id, pupil, token, is_removed])
}

pub fn put_answer(db: &Connection, id: i64, Answer { pupil, item, mark, steps }: &Answer) -> Result<()> {
    let outcome = serde_json::to_value(mark.outcome)?;
    let values = params![id, pupil, *item as u32, outcome.as_str(), mark.ms, mark.points, steps];
    run(db, "REPLACE INTO answers VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)", values)
}

fn answers(db: &Connection, steps: &str, filter: &str, values: impl Params) -> Result<Vec<Answer>> {
    let sql = format!(
        "SELECT pupil_id, item, outcome, ms, points, {steps} FROM answers WHERE run_id = ?1 {filter}"
    );
    let read = |row: &Row| {
        let outcome = serde_json::from_value(Value::String(row.get(2)?))
            .map_err(|error| rusqlite::Error::FromSqlConversionFailure(2, Type::Text, error.into()))?;
        let mark = ItemMark { outcome, ms: row.get(3)?, points: row.get(4)? };
        Ok(Answer { pupil: row.get(0)?, item: row.get::<_, u32>(1)? as usize, mark, steps: row.get(5)? })
    };
    Ok(readable_rows(db, &sql, values, read)?.rows)
}

/// Of everyone, without their steps.
pub fn marks(db: &Connection, id: i64) -> Result<Vec<Answer>> {
    answers(db, "''", "", [id])
}

/// In the order of the items.
pub fn answers_of(db: &Connection, id: i64, pupil: i64) -> Result<Vec<Answer>> {
    answers(db, "steps", "AND pupil_id = ?2 ORDER BY item", [id, pupil])
}

pub fn has_answers(db: &Connection, pupil: i64) -> Result<bool> {
    exists(db, "SELECT 1 FROM answers WHERE pupil_id = ?1", [pupil])
}
