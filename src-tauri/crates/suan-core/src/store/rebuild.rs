//! Builds a sound database from the rows of a damaged one, and from a backup of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rusqlite::types::{Type, Value};
use rusqlite::{Connection, ErrorCode, params_from_iter};

use super::file::is_damage;
use super::{pages, readable_rows, salvaged, schema};
use crate::model::*;

/// What nothing else can give back, and the scores for their dates. Each has rows of a shape of its own.
const READ_FROM_PAGES: [&str; 11] = [
    "profiles",
    "matches",
    "entries",
    "packed_logs",
    "scores",
    "analyses",
    "classes",
    "pupils",
    "sets",
    "runs",
    "answers",
];

/// What the damaged file says that it held.
#[derive(Default)]
pub struct Inventory {
    /// The tables that SQLite could not read to the end.
    pub broken: BTreeSet<String>,
    pub matches: BTreeMap<i64, Trace>,
    /// Names with their case and width folded away.
    pub name_keys: BTreeMap<i64, String>,
    /// Whether `matches` is known to have every match.
    pub is_complete: bool,
    pub analyses: BTreeMap<i64, AnalysisTrace>,
    pub has_every_analysis: bool,
}

/// What an index knows of an analysis.
#[derive(Clone)]
pub struct AnalysisTrace {
    pub profile: i64,
    pub changed_at: i64,
    pub name: String,
}

/// What the indexes know of a match.
#[derive(Default)]
pub struct Trace {
    pub profile: Option<i64>,
    pub mode: Option<String>,
    pub played_at: Option<i64>,
}

/// `damaged` is a copy that may be changed. The rows of the result may lack their owners.
pub fn salvage(damaged: &Path) -> Result<(Connection, Inventory)> {
    let (old, mut new) = (Connection::open(damaged)?, Connection::open("")?);
    // Has SQLite read on in a file that is cut short, or whose schema is hurt.
    old.execute_batch("PRAGMA writable_schema = ON").ok();
    let version = schema::version_of(&old).ok().filter(|&version| version > 0);
    schema::migrate(&mut new, version.unwrap_or(schema::LATEST))?;
    new.execute_batch("PRAGMA foreign_keys = OFF; BEGIN")?;
    let mut inventory = Inventory::default();
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'sqlite_sequence'";
    for table in readable_rows(&new, tables, [], |row| row.get::<_, String>(0))?.rows {
        if !copy_table(&old, &new, &table)? {
            inventory.broken.insert(table);
        }
    }
    inventory.read_indexes(&old)?;
    scan(&old, "SELECT name, seq FROM sqlite_sequence", |row| keep_sequence(&new, &row))?;
    new.execute_batch("COMMIT")?;
    schema::migrate(&mut new, schema::LATEST)?;
    // Closing moves the write-ahead log into the file.
    drop(old);
    let bytes = fs::read(damaged)?;
    new.execute_batch("PRAGMA foreign_keys = OFF; BEGIN")?;
    for table in READ_FROM_PAGES.into_iter().filter(|table| inventory.broken.contains(*table)) {
        copy_from_pages(&bytes, &new, table)?;
    }
    new.execute_batch("COMMIT")?;
    Ok((new, inventory))
}

impl Inventory {
    fn read_indexes(&mut self, old: &Connection) -> Result<()> {
        self.is_complete = !self.broken.contains("matches");
        for (column, index) in [("kind", "matches_by_kind"), ("played_at", "matches_by_date")] {
            let sql =
                format!("SELECT id, profile_id, {column} FROM matches INDEXED BY {index} ORDER BY 2, 3");
            self.is_complete |= scan(old, &sql, |row| {
                let [Value::Integer(id), Value::Integer(profile), value] = &row[..] else { return Ok(false) };
                let trace = self.matches.entry(*id).or_default();
                trace.profile = Some(*profile);
                match value {
                    Value::Text(mode) => trace.mode = Some(mode.clone()),
                    Value::Integer(at) => trace.played_at = Some(*at),
                    _ => return Ok(false),
                }
                Ok(true)
            })?;
        }
        let sql =
            "SELECT id, name_key FROM profiles INDEXED BY sqlite_autoindex_profiles_1 ORDER BY name_key";
        let has_every_name = scan(old, sql, |row| {
            let [Value::Integer(id), Value::Text(key)] = &row[..] else { return Ok(false) };
            self.name_keys.insert(*id, key.clone());
            Ok(true)
        })?;
        self.is_complete &= has_every_name || !self.broken.contains("profiles");
        let sql = "SELECT id, profile_id, changed_at, name FROM analyses INDEXED BY analyses_by_date ORDER BY 2, 3, 4";
        let is_index_whole = scan(old, sql, |row| {
            use Value::{Integer, Text};
            let &[Integer(id), Integer(profile), Integer(changed_at), Text(ref name)] = &row[..] else {
                return Ok(false);
            };
            self.analyses.insert(id, AnalysisTrace { profile, changed_at, name: name.clone() });
            Ok(true)
        })?;
        self.has_every_analysis = is_index_whole || !self.broken.contains("analyses");
        Ok(())
    }
}

/// Whether the two have the same past, so that a row's id means the same in both.
pub fn is_backup_of(backup: &Connection, db: &Connection) -> Result<bool> {
    let agree = |table: &str, mark: &str| {
        let mut differs = db.prepare(&format!("SELECT 1 FROM {table} WHERE id = ?1 AND {mark} != ?2"))?;
        scan(backup, &format!("SELECT id, {mark} FROM {table}"), |row| {
            Ok(!differs.exists(params_from_iter(row))?)
        })
    };
    Ok(agree("profiles", "created_at")? && agree("matches", "seed")?)
}

/// Adds from the backup what `broken` tables lack, and the owners of rows that have none. Where a table was read
/// whole, a row that only the backup has was removed on purpose.
pub fn fill(db: &Connection, backup: &Connection, broken: &BTreeSet<String>) -> Result<()> {
    let copy = |table: &str, owners: BTreeSet<i64>| {
        let columns = columns_of(db, table)?;
        let is_owner = |id: &Value| matches!(id, Value::Integer(id) if owners.contains(id));
        let state = columns.iter().position(|column| column.name == "state");
        scan(backup, &format!("SELECT {} FROM {table}", names_of(&columns)), |mut row| {
            if (broken.contains(table) || is_owner(&row[0]))
                && !insert(db, table, &columns, row.clone())?
                && let Some(state) = state
            {
                // A match that was live then is refused beside the one that is live now.
                row[state] = Value::Text("abandoned".into());
                insert(db, table, &columns, row)?;
            }
            Ok(true)
        })
    };
    for table in ["scores", "levels", "codes"].into_iter().chain(super::class_copies::TABLES) {
        copy(table, BTreeSet::new())?;
    }
    copy("matches", salvaged::ids_with_logs_or_scores(db)?)?;
    copy("profiles", salvaged::owner_ids(db)?)?;
    if broken.contains("entries") || broken.contains("packed_logs") {
        salvaged::fill_logs(db, backup)?;
    }
    scan(backup, "SELECT name, seq FROM sqlite_sequence", |row| keep_sequence(db, &row)).map(drop)
}

/// Shows `visit` each row up to the first damage. True if it saw and took them all.
fn scan(db: &Connection, sql: &str, mut visit: impl FnMut(Vec<Value>) -> Result<bool>) -> Result<bool> {
    let damaged = |error: rusqlite::Error| if is_damage(&error) { Ok(false) } else { Err(error.into()) };
    let mut statement = match db.prepare(sql) {
        Ok(statement) => statement,
        Err(error) => return damaged(error),
    };
    let (count, mut is_whole) = (statement.column_count(), true);
    let mut rows = statement.raw_query();
    loop {
        let values: rusqlite::Result<_> = match rows.next() {
            Ok(Some(row)) => (0..count).map(|column| row.get(column)).collect(),
            Ok(None) => return Ok(is_whole),
            Err(error) => return damaged(error),
        };
        is_whole &= values.map_or(Ok(false), &mut visit)?;
    }
}

struct Column {
    name: String,
    kind: Type,
}

fn columns_of(db: &Connection, table: &str) -> Result<Vec<Column>> {
    let read = |row: &rusqlite::Row| {
        let kind = match row.get::<_, String>(1)?.as_str() {
            "INTEGER" => Type::Integer,
            "REAL" => Type::Real,
            "TEXT" => Type::Text,
            _ => Type::Blob,
        };
        Ok(Column { name: row.get(0)?, kind })
    };
    Ok(readable_rows(db, "SELECT name, type FROM pragma_table_info(?1)", [table], read)?.rows)
}

fn names_of(columns: &[Column]) -> String {
    itertools::join(columns.iter().map(|column| &column.name), ", ")
}

fn copy_table(from: &Connection, to: &Connection, table: &str) -> Result<bool> {
    let columns = columns_of(to, table)?;
    let sql = format!("SELECT {} FROM {table} NOT INDEXED", names_of(&columns));
    scan(from, &sql, |row| insert(to, table, &columns, row))
}

fn copy_from_pages(file: &[u8], db: &Connection, table: &str) -> Result<()> {
    let columns = columns_of(db, table)?;
    let has_rowids = db.prepare(&format!("SELECT rowid FROM {table}")).is_ok();
    for pages::Record { rowid, mut values } in pages::records(file) {
        match (rowid, values.first_mut()) {
            // A row's id is kept outside its record, which has a null in its place.
            (Some(id), Some(first @ Value::Null)) if has_rowids => *first = id.into(),
            (None, Some(_)) if !has_rowids => {}
            _ => continue,
        }
        let fits =
            |(value, column): (&Value, &Column)| *value == Value::Null || value.data_type() == column.kind;
        if values.len() <= columns.len() && values.iter().zip(&columns).all(fits) {
            insert(db, table, &columns, values)?;
        }
    }
    Ok(())
}

/// The values are those of the first columns. False if the table has that row already, or its rules refuse it.
fn insert(db: &Connection, table: &str, columns: &[Column], values: Vec<Value>) -> Result<bool> {
    let names = names_of(&columns[..values.len()]);
    let sql = format!("INSERT INTO {table} ({names}) VALUES ({})", vec!["?"; values.len()].join(", "));
    match db
        .prepare_cached(&sql)?
        .execute(params_from_iter(values))
        .map_err(|error| (error.sqlite_error_code(), error))
    {
        Ok(_) => Ok(true),
        Err((Some(ErrorCode::ConstraintViolation | ErrorCode::TypeMismatch), _)) => Ok(false),
        Err((_, error)) => Err(error.into()),
    }
}

/// So that no id is given out a second time.
fn keep_sequence(db: &Connection, name_and_last: &[Value]) -> Result<bool> {
    // A table whose rows are all gone has no counter yet.
    let sql = "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
               WHERE name = ?1 AND name NOT IN (SELECT name FROM sqlite_sequence)";
    db.execute(sql, params_from_iter(name_and_last.first()))?;
    let sql = "UPDATE sqlite_sequence SET seq = ?2 WHERE name = ?1 AND seq < ?2 AND ?2 < 1e15";
    Ok(db.execute(sql, params_from_iter(name_and_last)).map(|_| true)?)
}

pub fn reindex(db: &Connection) -> Result<()> {
    Ok(db.execute_batch("REINDEX")?)
}
