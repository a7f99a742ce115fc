//! A profile's classes with their pupils, and its sets.

use super::*;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Class {
    pub id: i64,
    pub name: String,
    pub has_roster: bool,
    pub pupils: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Pupil {
    pub id: i64,
    pub name: String,
}

#[derive(Debug, Serialize, TS)]
pub struct KeptSet {
    pub id: i64,
    pub name: String,
    pub plan: SetPlan,
}

/// Small enough for any reader of JSON to keep exactly.
pub fn new_origin() -> i64 {
    (rand::random::<u64>() >> 11).cast_signed()
}

/// The latest first.
pub fn all(db: &Connection, profile: i64) -> Result<Vec<Class>> {
    let sql = "SELECT id, name, has_roster, (SELECT count(*) FROM pupils WHERE class_id = classes.id)
               FROM classes WHERE profile_id = ?1 ORDER BY id DESC";
    let read = |row: &Row| {
        Ok(Class {
            id: row.get(0)?,
            name: row.get(1)?,
            has_roster: row.get(2)?,
            pupils: row.get::<_, u32>(3)? as usize,
        })
    };
    Ok(readable_rows(db, sql, [profile], read)?.rows)
}

/// Only its teacher finds it.
pub fn by_id(db: &Connection, profile: i64, id: i64) -> Result<Class> {
    all(db, profile)?.into_iter().find(|class| class.id == id).ok_or(Error::Stale)
}

pub fn insert(db: &Connection, profile: i64, origin: i64, name: &str, has_roster: bool) -> Result<i64> {
    let sql = "INSERT INTO classes VALUES (NULL, ?1, ?2, ?3, ?4)";
    Ok(db.prepare_cached(sql)?.insert(params![profile, origin, name, has_roster])?)
}

pub fn update(db: &Connection, Class { id, name, has_roster, .. }: &Class) -> Result<()> {
    run(db, "UPDATE classes SET name = ?2, has_roster = ?3 WHERE id = ?1", params![id, name, has_roster])
}

pub fn remove(db: &Connection, id: i64) -> Result<()> {
    run(db, "DELETE FROM classes WHERE id = ?1", [id])
}

/// In the roster's order.
pub fn pupils(db: &Connection, class: i64) -> Result<Vec<Pupil>> {
    let sql = "SELECT id, name FROM pupils WHERE class_id = ?1 ORDER BY id";
    Ok(readable_rows(db, sql, [class], |row| Ok(Pupil { id: row.get(0)?, name: row.get(1)? }))?.rows)
}

pub fn pupil(db: &Connection, class: i64, id: i64) -> Result<Pupil> {
    let sql = "SELECT name FROM pupils WHERE class_id = ?1 AND id = ?2";
    readable_rows(db, sql, [class, id], |row| Ok(Pupil { id, name: row.get(0)? }))?
        .rows
        .pop()
        .ok_or(Error::Stale)
}

pub fn add_pupil(db: &Connection, class: i64, origin: i64, name: &str) -> Result<i64> {
    Ok(db
        .prepare_cached("INSERT INTO pupils VALUES (NULL, ?1, ?2, ?3)")?
        .insert(params![class, origin, name])?)
}

pub fn rename_pupil(db: &Connection, class: i64, id: i64, name: &str) -> Result<()> {
    run(db, "UPDATE pupils SET name = ?3 WHERE class_id = ?1 AND id = ?2", params![class, id, name])
}

pub fn remove_pupil(db: &Connection, class: i64, id: i64) -> Result<()> {
    run(db, "DELETE FROM pupils WHERE class_id = ?1 AND id = ?2", [class, id])
}

/// The latest first.
pub fn sets(db: &Connection, profile: i64) -> Result<Vec<KeptSet>> {
    let sql = "SELECT id, name, plan FROM sets WHERE profile_id = ?1 ORDER BY id DESC";
    let read = |row: &Row| Ok(KeptSet { id: row.get(0)?, name: row.get(1)?, plan: json(row, 2)? });
    Ok(readable_rows(db, sql, [profile], read)?.rows)
}

/// One that is there already stays as it is.
pub fn insert_set(db: &Connection, profile: i64, origin: i64, name: &str, plan: &SetPlan) -> Result<i64> {
    let sql = "INSERT OR IGNORE INTO sets VALUES (NULL, ?1, ?2, ?3, ?4)";
    run(db, sql, params![profile, origin, name, serde_json::to_string(plan)?])
        .map(|()| db.last_insert_rowid())
}

pub fn remove_set(db: &Connection, profile: i64, id: i64) -> Result<()> {
    run(db, "DELETE FROM sets WHERE profile_id = ?1 AND id = ?2", [profile, id])
}
