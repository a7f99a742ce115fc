use super::*;

pub fn raise(db: &Connection, profile: i64, track: &str, level: u32) -> Result<()> {
    let sql =
        "INSERT INTO levels VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET level = max(level, excluded.level)";
    run(db, sql, params![profile, track, level])
}

pub fn of(db: &Connection, profile: i64) -> Result<Levels> {
    let sql = "SELECT track, level FROM levels WHERE profile_id = ?1";
    Ok(readable_rows(db, sql, [profile], |row| Ok((row.get(0)?, row.get(1)?)))?.rows.into_iter().collect())
}
