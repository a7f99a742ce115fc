//! What is still to be done to the database, or to be told about it.

use super::*;

/// All that follows from the logs must be worked out again.
pub const STALE: &str = "stale";
/// What damage cost, until someone has read it.
pub const SALVAGE: &str = "salvage";

pub fn get<T: DeserializeOwned>(db: &Connection, name: &str) -> Result<Option<T>> {
    let text: Option<String> =
        db.query_row("SELECT value FROM notices WHERE name = ?1", [name], |row| row.get(0)).optional()?;
    Ok(text.and_then(|text| serde_json::from_str(&text).ok()))
}

pub fn set(db: &Connection, name: &str, value: impl Serialize) -> Result<()> {
    run(db, "REPLACE INTO notices VALUES (?1, ?2)", [name, &serde_json::to_string(&value)?])
}

pub fn clear(db: &Connection, name: &str) -> Result<()> {
    run(db, "DELETE FROM notices WHERE name = ?1", [name])
}
