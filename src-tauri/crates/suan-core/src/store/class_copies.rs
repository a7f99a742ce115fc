//! A profile's classes and sets as one value, which goes into an export and joins another database.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::runs::{self, Answer, Run};
use super::*;

/// Parents come before their children.
pub const TABLES: [&str; 5] = ["classes", "pupils", "sets", "runs", "answers"];

#[derive(Serialize, Deserialize)]
pub struct ClassCopy {
    pub origin: i64,
    pub name: String,
    pub has_roster: bool,
    pub pupils: Vec<PupilCopy>,
    pub runs: Vec<RunCopy>,
}

#[derive(Serialize, Deserialize)]
pub struct PupilCopy {
    pub origin: i64,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub struct SetCopy {
    pub origin: i64,
    pub name: String,
    pub plan: SetPlan,
}

#[derive(Serialize, Deserialize)]
pub struct RunCopy {
    pub origin: i64,
    pub name: String,
    pub plan: SetPlan,
    pub started_at: i64,
    pub round: Option<Round>,
    pub answers: Vec<AnswerCopy>,
}

#[derive(Serialize, Deserialize)]
pub struct AnswerCopy {
    /// The pupil's origin.
    pub pupil: i64,
    pub item: usize,
    pub mark: ItemMark,
    pub steps: Box<RawValue>,
}

/// Each row's id with its origin.
fn origins(db: &Connection, table: &str, owner: &str, id: i64) -> Result<Vec<(i64, i64)>> {
    let sql = format!("SELECT id, origin FROM {table} WHERE {owner} = ?1");
    Ok(readable_rows(db, &sql, [id], |row| Ok((row.get(0)?, row.get(1)?)))?.rows)
}

fn origin_of(db: &Connection, table: &str, owner: &str, id: i64) -> Result<impl Fn(i64) -> i64> {
    let all = HashMap::<_, _>::from_iter(origins(db, table, owner, id)?);
    Ok(move |id| all.get(&id).copied().unwrap_or_default())
}

fn ids_by_origin(db: &Connection, table: &str, owner: &str, id: i64) -> Result<HashMap<i64, i64>> {
    Ok(origins(db, table, owner, id)?.into_iter().map(|(id, origin)| (origin, id)).collect())
}

/// The earliest first.
pub fn sets(db: &Connection, profile: i64) -> Result<Vec<SetCopy>> {
    let (origin, sets) = (origin_of(db, "sets", "profile_id", profile)?, classes::sets(db, profile)?);
    Ok(sets
        .into_iter()
        .rev()
        .map(|set| SetCopy { origin: origin(set.id), name: set.name, plan: set.plan })
        .collect())
}

/// The earliest first.
pub fn classes(db: &Connection, profile: i64) -> Result<Vec<ClassCopy>> {
    let class_origin = origin_of(db, "classes", "profile_id", profile)?;
    let copy = |classes::Class { id, name, has_roster, .. }| {
        let (pupil_origin, run_origin) =
            (origin_of(db, "pupils", "class_id", id)?, origin_of(db, "runs", "class_id", id)?);
        let pupils = classes::pupils(db, id)?;
        let copy_run = |Run { id, name, plan, started_at, round, .. }| {
            let mut answers = Vec::new();
            for pupil in &pupils {
                answers.extend(runs::answers_of(db, id, pupil.id)?.into_iter().filter_map(|it| {
                    let steps = RawValue::from_string(it.steps).ok()?;
                    Some(AnswerCopy { pupil: pupil_origin(it.pupil), item: it.item, mark: it.mark, steps })
                }));
            }
            Ok(RunCopy { origin: run_origin(id), name, plan, started_at, round, answers })
        };
        let runs = runs::of_class(db, id)?.into_iter().map(copy_run).collect::<Result<_>>()?;
        let pupils = pupils
            .iter()
            .map(|it| PupilCopy { origin: pupil_origin(it.id), name: it.name.clone() })
            .collect();
        Ok(ClassCopy { origin: class_origin(id), name, has_roster, pupils, runs })
    };
    classes::all(db, profile)?.into_iter().rev().map(copy).collect()
}

/// The profile that has a class or a set of this origin.
pub fn holder(db: &Connection, origin: i64) -> Result<Option<i64>> {
    let sql = "SELECT profile_id FROM classes WHERE origin = ?1 UNION ALL SELECT profile_id FROM sets WHERE origin = ?1";
    Ok(db.prepare_cached(sql)?.query_row([origin], |row| row.get(0)).optional()?)
}

/// Adds what is missing. Names stay as they are here, and so does an answer unless it is unfinished.
pub fn merge(db: &Connection, profile: i64, class: &ClassCopy) -> Result<()> {
    let id = match ids_by_origin(db, "classes", "profile_id", profile)?.get(&class.origin) {
        Some(&id) => id,
        None => classes::insert(db, profile, class.origin, &class.name, class.has_roster)?,
    };
    let (mut pupils, runs) =
        (ids_by_origin(db, "pupils", "class_id", id)?, ids_by_origin(db, "runs", "class_id", id)?);
    for PupilCopy { origin, name } in &class.pupils {
        if !pupils.contains_key(origin) {
            pupils.insert(*origin, classes::add_pupil(db, id, *origin, name)?);
        }
    }
    if pupils.len() > MOST_PUPILS {
        return Err(Error::TooManyPupils { limit: MOST_PUPILS });
    }
    run(db, "UPDATE classes SET has_roster = has_roster OR ?2 WHERE id = ?1", params![id, class.has_roster])?;
    for &RunCopy { origin, ref name, ref plan, started_at, round, ref answers } in &class.runs {
        let new =
            Run { id: 0, class: id, name: name.clone(), plan: plan.clone(), started_at, round, door: None };
        let run = runs.get(&origin).copied().map_or_else(|| runs::insert(db, origin, &new), Ok)?;
        if let Some(later) = round.filter(|round| {
            runs::by_id(db, profile, run).is_ok_and(|it| it.round.is_some_and(|here| round.follows(here)))
        }) {
            runs::set_round(db, run, later)?;
        }
        let here = HashMap::<_, _>::from_iter(
            runs::marks(db, run)?.into_iter().map(|it| ((it.pupil, it.item), it.mark)),
        );
        for &AnswerCopy { pupil, item, mark, ref steps } in answers {
            let pupil = *pupils.get(&pupil).ok_or(Error::FileBadClass)?;
            let is_further = |old: &ItemMark| {
                old.outcome == ItemOutcome::Open && (mark.outcome != ItemOutcome::Open || mark.ms > old.ms)
            };
            if here.get(&(pupil, item)).is_none_or(is_further) {
                // JSON has line breaks only between its tokens, where an editor may have put them.
                let steps = steps.get().lines().map(str::trim).collect();
                runs::put_answer(db, run, &Answer { pupil, item, mark, steps })?;
            }
        }
    }
    Ok(())
}

/// Whether `other` has a class or a run that `db` lacks.
pub fn lacks_any_of(db: &Connection, other: &Connection) -> Result<bool> {
    let sql = "SELECT origin FROM classes UNION SELECT origin FROM runs";
    let all = |db| readable_rows(db, sql, [], |row| row.get::<_, i64>(0)).map(|found| found.rows);
    let here = all(db)?;
    Ok(all(other)?.iter().any(|origin| !here.contains(origin)))
}

/// After a repair, which can leave rows whose parents are lost. A pupil whose name is lost gets a number, to keep their answers.
pub fn tidy(db: &Connection) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO pupils SELECT DISTINCT pupil_id, class_id, -pupil_id, '#' || pupil_id
               FROM answers JOIN runs ON runs.id = run_id WHERE pupil_id NOT IN (SELECT id FROM pupils)";
    run(db, sql, [])?;
    Ok(db.execute_batch(
        "DELETE FROM pupils WHERE class_id NOT IN (SELECT id FROM classes);
         DELETE FROM runs WHERE class_id NOT IN (SELECT id FROM classes);
         DELETE FROM answers WHERE run_id NOT IN (SELECT id FROM runs);
         DELETE FROM seats WHERE run_id NOT IN (SELECT id FROM runs) OR pupil_id NOT IN (SELECT id FROM pupils);",
    )?)
}

pub fn has_ever_had_any(db: &Connection) -> Result<bool> {
    exists(db, "SELECT 1 FROM sqlite_sequence WHERE name IN ('classes', 'sets') AND seq > 0", [])
}
