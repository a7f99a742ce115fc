use rusqlite::{Connection, Row, params};

use super::{Readable, readable_rows};
use crate::{
    Error, Result,
    profile::{Account, Name},
};

const SELECT: &str =
    "SELECT id, name, password_hash, recovery_hash, wrong_guesses, guessed_at, deleted_at FROM profiles";

fn read(row: &Row) -> rusqlite::Result<Account> {
    let (id, name, password_hash, recovery_hash, wrong_guesses, guessed_at, deleted_at) = row.try_into()?;
    Ok(Account { id, name, password_hash, recovery_hash, wrong_guesses, guessed_at, deleted_at })
}

/// Everyone but the guest, deleted profiles included.
pub(crate) fn registered(db: &Connection) -> Result<Readable<Account>> {
    readable_rows(db, &format!("{SELECT} WHERE name_key != '' ORDER BY name_key"), [], read)
}

pub(crate) fn by_name(db: &Connection, name: &Name) -> Result<Option<Account>> {
    Ok(readable_rows(db, &format!("{SELECT} WHERE name_key = ?1"), [name.key()], read)?.rows.pop())
}

pub(crate) fn by_id(db: &Connection, id: i64) -> Result<Account> {
    readable_rows(db, &format!("{SELECT} WHERE id = ?1"), [id], read)?.rows.pop().ok_or(Error::NotLoggedIn)
}

pub(crate) fn insert(db: &Connection, name: &Name, now_ms: i64) -> Result<i64> {
    let sql = "INSERT INTO profiles (name, name_key, created_at) VALUES (?1, ?2, ?3)";
    db.execute(sql, params![name.as_str(), name.key(), now_ms])?;
    Ok(db.last_insert_rowid())
}

pub(crate) fn rename(db: &Connection, id: i64, name: &Name) -> Result<()> {
    db.execute(
        "UPDATE profiles SET name = ?2, name_key = ?3 WHERE id = ?1",
        params![id, name.as_str(), name.key()],
    )?;
    Ok(())
}

/// Stores everything but the name.
pub(crate) fn save(db: &Connection, account: &Account) -> Result<()> {
    let Account { id, name: _, password_hash, recovery_hash, wrong_guesses, guessed_at, deleted_at } =
        account;
    db.execute(
        "UPDATE profiles SET password_hash = ?2, recovery_hash = ?3, wrong_guesses = ?4, guessed_at = ?5, deleted_at = ?6
         WHERE id = ?1",
        params![id, password_hash, recovery_hash, wrong_guesses, guessed_at, deleted_at],
    )?;
    Ok(())
}

/// Removes a profile for good, with its matches, scores and levels.
pub fn purge(db: &Connection, id: i64) -> Result<()> {
    db.execute("DELETE FROM profiles WHERE id = ?1", [id])?;
    Ok(())
}
