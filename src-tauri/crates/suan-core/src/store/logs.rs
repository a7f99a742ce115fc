//! The entries of matches: a row each while a match is live, and packed together once its notes are taken.

use super::*;

pub fn append(db: &Connection, id: i64, first: u32, entries: &[String]) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT INTO entries VALUES (?1, ?2, ?3)")?;
    for (number, entry) in (first..).zip(entries) {
        insert.execute(params![id, number, entry])?;
    }
    Ok(())
}

/// Of a live match.
pub fn entries_from(db: &Connection, id: i64, first: u32) -> Result<Vec<String>> {
    let sql = "SELECT number, entry FROM entries WHERE match_id = ?1 AND number >= ?2 ORDER BY number";
    let rows = intact(readable_rows(db, sql, params![id, first], |row| <(u32, String)>::try_from(row))?)?;
    let in_turn =
        |(wanted, (number, entry))| if number == wanted { Ok(entry) } else { Err(Error::MatchDamaged) };
    (first..).zip(rows).map(in_turn).collect()
}

pub fn read(db: &Connection, id: i64) -> Result<Log> {
    let sql =
        "SELECT kind, settings, seed, state = 'live', started_at, played_at, scored_at, clock_ms, shared
               FROM matches LEFT JOIN scores ON match_id = id WHERE id = ?1";
    let found = readable_rows(db, sql, [id], |row| {
        let (mode, settings, seed) = (row.get(0)?, json(row, 1)?, row.get::<_, i64>(2)?.cast_unsigned());
        let (is_live, started_at, played_at, scored_at) =
            (row.get(3)?, row.get(4)?, row.get(5)?, row.get(6)?);
        let (clock_ms, shared, entries) = (row.get(7)?, row.get(8)?, Vec::new());
        Ok(Log { mode, settings, seed, is_live, started_at, played_at, scored_at, clock_ms, shared, entries })
    })?;
    let log = intact(found)?.pop().ok_or(Error::NoSuchGame)?;
    let mut select = db.prepare_cached("SELECT entries FROM packed_logs WHERE match_id = ?1")?;
    let entries = match select.query_row([id], |row| row.get::<_, Vec<u8>>(0)).optional()? {
        Some(packed) => unpack(&packed)?,
        None => entries_from(db, id, 0)?,
    };
    Ok(Log { entries, ..log })
}

/// Stores a whole log in place of the one that the match has.
pub fn replace(db: &Connection, id: i64, log: &Log) -> Result<()> {
    for table in ["entries", "packed_logs", "snapshots"] {
        run(db, &format!("DELETE FROM {table} WHERE match_id = ?1"), [id])?;
    }
    if log.is_live {
        return append(db, id, 0, &log.entries);
    }
    run(db, "INSERT INTO packed_logs VALUES (?1, ?2)", params![id, pack(&log.entries)?])
}

pub fn pack(entries: &[String]) -> Result<Vec<u8>> {
    thread_local! {
        // Making one costs more than packing most games.
        static PACKER: std::cell::RefCell<zstd::bulk::Compressor<'static>> = Default::default();
    }
    PACKER.with_borrow_mut(|packer| {
        packer.include_checksum(true)?;
        Ok(packer.compress(entries.join("\n").as_bytes())?)
    })
}

pub fn unpack(packed: &[u8]) -> Result<Vec<String>> {
    let text = zstd::decode_all(packed).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    Ok(text.ok_or(Error::MatchDamaged)?.lines().map(String::from).collect())
}
