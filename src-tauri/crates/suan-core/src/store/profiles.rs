use super::*;

const SELECT: &str = "SELECT id, name, created_at, password_hash, recovery_hash, wrong_guesses, guessed_at,
                             deleted_at, days_deleted, counted_on FROM profiles";

fn read(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        id: row.get(0)?,
        name: row.get(1)?,
        created_at: row.get(2)?,
        password_hash: row.get(3)?,
        recovery_hash: row.get(4)?,
        wrong_guesses: row.get(5)?,
        guessed_at: row.get(6)?,
        deleted_at: row.get(7)?,
        days_deleted: row.get(8)?,
        counted_on: row.get::<_, Option<String>>(9)?.and_then(|day| day.parse().ok()),
    })
}

pub fn all(db: &Connection) -> Result<Vec<Account>> {
    Ok(readable_rows(db, &format!("{SELECT} ORDER BY id"), [], read)?.rows)
}

/// Everyone but the guest, deleted profiles included.
pub fn registered(db: &Connection) -> Result<Readable<Account>> {
    readable_rows(db, &format!("{SELECT} WHERE name_key != '' ORDER BY name_key"), [], read)
}

pub fn by_name(db: &Connection, name: &Name) -> Result<Option<Account>> {
    Ok(readable_rows(db, &format!("{SELECT} WHERE name_key = ?1"), [name.key()], read)?.rows.pop())
}

pub fn by_id(db: &Connection, id: i64) -> Result<Account> {
    readable_rows(db, &format!("{SELECT} WHERE id = ?1"), [id], read)?.rows.pop().ok_or(Error::NotLoggedIn)
}

pub fn insert(db: &Connection, name: &Name, now_ms: i64) -> Result<i64> {
    let sql = "INSERT INTO profiles (name, name_key, created_at) VALUES (?1, ?2, ?3)";
    db.execute(sql, params![name.as_str(), name.key(), now_ms])?;
    Ok(db.last_insert_rowid())
}

/// A profile from another database. It keeps its id if that is free, because the settings file refers to it.
pub fn insert_like(db: &Connection, account: &Account, name: &Name) -> Result<i64> {
    let sql = "INSERT INTO profiles (id, name, name_key, created_at)
               VALUES ((SELECT ?1 WHERE ?1 NOT IN (SELECT id FROM profiles)), ?2, ?3, ?4)";
    let id = db.prepare(sql)?.insert(params![account.id, name.as_str(), name.key(), account.created_at])?;
    save(db, &Account { id, ..account.clone() }).map(|()| id)
}

/// The name itself if nobody has it, or else with a number after it.
pub fn free_name_like(db: &Connection, wanted: &str) -> Result<Name> {
    for name in Name::variants(wanted) {
        if by_name(db, &name)?.is_none() {
            return Ok(name);
        }
    }
    Err(Error::NameTaken)
}

pub fn lacks_profiles_of(db: &Connection, other: &Connection) -> Result<bool> {
    let mut has = db.prepare_cached("SELECT 1 FROM profiles WHERE created_at = ?1 OR name_key = ?2")?;
    let sql = "SELECT created_at, name_key FROM profiles";
    let theirs = readable_rows(other, sql, [], |row| <(i64, String)>::try_from(row))?.rows;
    theirs.into_iter().try_fold(false, |lacks, profile| Ok(lacks || !has.exists(profile)?))
}

/// What a profile has beside its games.
pub fn copy_levels_and_codes(from: &Connection, old: i64, to: &Connection, new: i64) -> Result<()> {
    levels::of(from, old)?.iter().try_for_each(|(track, &level)| levels::raise(to, new, track, level))?;
    codes::seen(from, old, "")?.iter().try_for_each(|(at, code)| codes::remember(to, new, code, *at))
}

pub fn rename(db: &Connection, id: i64, name: &Name) -> Result<()> {
    let sql = "UPDATE profiles SET name = ?2, name_key = ?3 WHERE id = ?1";
    run(db, sql, params![id, name.as_str(), name.key()])
}

pub fn undelete(db: &Connection, id: i64) -> Result<()> {
    save(db, &Account { deleted_at: None, ..by_id(db, id)? })
}

/// Stores everything but the name.
pub fn save(db: &Connection, account: &Account) -> Result<()> {
    let sql =
        "UPDATE profiles SET password_hash = ?2, recovery_hash = ?3, wrong_guesses = ?4, guessed_at = ?5,
                                   deleted_at = ?6, days_deleted = ?7, counted_on = ?8 WHERE id = ?1";
    let Account { id, password_hash, recovery_hash, wrong_guesses, guessed_at, .. } = account;
    let (at, days, day) =
        (account.deleted_at, account.days_deleted, account.counted_on.map(|day| day.to_string()));
    run(db, sql, params![id, password_hash, recovery_hash, wrong_guesses, guessed_at, at, days, day])
}

/// Removes a profile for good, with its matches, analyses, scores and levels.
pub fn purge(db: &Connection, id: i64) -> Result<()> {
    run(db, "DELETE FROM profiles WHERE id = ?1", [id])
}
