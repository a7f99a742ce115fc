//! Reads rows straight from the pages of a database file, for when damage has cut SQLite's way to them.
//! SQLite's own recovery extension is not in the library that rusqlite builds.
//! <https://sqlite.org/fileformat2.html> has the layout.

use std::collections::HashSet;

use rusqlite::types::Value;

const MAGIC: &[u8] = b"SQLite format 3\0";
/// SQLite's default, which Suan has never changed.
const PAGE_SIZE: usize = 4096;
const TABLE_LEAF: u8 = 0x0d;
const INDEX_LEAF: u8 = 0x0a;
const INDEX_BRANCH: u8 = 0x02;

/// A row of some table or index. Only its shape says which.
pub struct Record {
    /// `None` in an index, and in a table without row ids.
    pub rowid: Option<i64>,
    pub values: Vec<Value>,
}

pub fn records(file: &[u8]) -> impl Iterator<Item = Record> {
    let free = free_pages(file);
    // The first page holds only the schema.
    let pages = (2..=file.len() / PAGE_SIZE).filter(move |number| !free.contains(number));
    pages.filter_map(|number| page(file, number)).flat_map(move |page| {
        let pointers = match page[0] {
            TABLE_LEAF | INDEX_LEAF => &page[8..],
            INDEX_BRANCH => &page[12..],
            _ => &[],
        };
        let cells = pointers.chunks_exact(2).take(unsigned(&page[3..5]));
        cells.filter_map(move |pointer| record(file, page[0], page.get(unsigned(pointer)..)?))
    })
}

/// Counted from 1.
fn page(file: &[u8], number: usize) -> Option<&[u8]> {
    file.chunks_exact(PAGE_SIZE).nth(number.checked_sub(1)?)
}

/// They can still hold rows that were deleted.
fn free_pages(file: &[u8]) -> HashSet<usize> {
    let mut free = HashSet::new();
    let mut next = file.get(32..36).filter(|_| file.starts_with(MAGIC)).map_or(0, unsigned);
    while let Some(trunk) = page(file, next).filter(|_| free.insert(next)) {
        let leaves = trunk[8..].chunks_exact(4).map(unsigned);
        let count = unsigned(&trunk[4..8]);
        if count > leaves.len() {
            break;
        }
        free.extend(leaves.take(count));
        next = unsigned(&trunk[..4]);
    }
    free
}

fn record(file: &[u8], kind: u8, mut cell: &[u8]) -> Option<Record> {
    if kind == INDEX_BRANCH {
        cell = cell.get(4..)?;
    }
    let length = usize::try_from(varint(&mut cell)?).ok().filter(|&length| length < file.len())?;
    let rowid = if kind == TABLE_LEAF { Some(varint(&mut cell)?) } else { None };
    Some(Record { rowid, values: values(&payload(file, kind, cell, length)?)? })
}

/// A long one goes on in a chain of other pages.
fn payload(file: &[u8], kind: u8, cell: &[u8], length: usize) -> Option<Vec<u8>> {
    let most = if kind == TABLE_LEAF { PAGE_SIZE - 35 } else { (PAGE_SIZE - 12) * 64 / 255 - 23 };
    if length <= most {
        return cell.get(..length).map(Vec::from);
    }
    let least = (PAGE_SIZE - 12) * 32 / 255 - 23;
    let local =
        Some(least + (length - least) % (PAGE_SIZE - 4)).filter(|&local| local <= most).unwrap_or(least);
    let (mut payload, mut next) = (cell.get(..local)?.to_vec(), cell.get(local..local + 4)?);
    while payload.len() < length {
        let (pointer, more) = page(file, unsigned(next))?.split_at(4);
        payload.extend(more);
        next = pointer;
    }
    payload.truncate(length);
    Some(payload)
}

fn values(payload: &[u8]) -> Option<Vec<Value>> {
    let mut after_size = payload;
    let (header, mut body) = payload.split_at_checked(usize::try_from(varint(&mut after_size)?).ok()?)?;
    let (mut types, mut values) = (header.get(payload.len() - after_size.len()..)?, Vec::new());
    while !types.is_empty() {
        let serial = usize::try_from(varint(&mut types)?).ok()?;
        let length =
            [0, 1, 2, 3, 4, 6, 8, 8, 0, 0].get(serial).copied().or(serial.checked_sub(12).map(|n| n / 2))?;
        let bytes = body.split_off(..length)?;
        values.push(match serial {
            0 => Value::Null,
            1..=6 => Value::Integer(
                bytes[1..]
                    .iter()
                    .fold(bytes[0].cast_signed().into(), |high: i64, &low| high << 8 | i64::from(low)),
            ),
            7 => Value::Real(f64::from_be_bytes(bytes.try_into().ok()?)),
            8 | 9 => Value::Integer(serial as i64 - 8),
            _ if serial % 2 == 0 => Value::Blob(bytes.to_vec()),
            _ => Value::Text(String::from_utf8(bytes.to_vec()).ok()?),
        });
    }
    body.is_empty().then_some(values)
}

fn varint(bytes: &mut &[u8]) -> Option<i64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | i64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | i64::from(*bytes.split_off_first()?))
}

fn unsigned(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |high, &low| high << 8 | usize::from(low))
}

#[cfg(test)]
mod tests {
    use rand::{Rng, RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn the_rows_are_those_that_sqlite_reads_and_noise_causes_no_panic() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let db = rusqlite::Connection::open(file.path()).unwrap();
        let fill = "CREATE TABLE t (number, text, bytes, share, PRIMARY KEY (number)) WITHOUT ROWID;
            CREATE TABLE u (number, text, bytes, share);
            WITH RECURSIVE n(i) AS (VALUES (-60) UNION ALL SELECT i + 1 FROM n WHERE i < 60)
            INSERT INTO t SELECT i << abs(i) % 50, '算' || i, zeroblob(i * i * 3), nullif(i / 2.0, 0) FROM n WHERE true
            ON CONFLICT DO NOTHING;
            INSERT INTO u SELECT * FROM t;
            DELETE FROM u WHERE rowid > 60;";
        db.execute_batch(fill).unwrap();
        let mut select = db.prepare("SELECT * FROM t UNION ALL SELECT * FROM u").unwrap();
        let as_text = |row: &rusqlite::Row| {
            Ok(format!("{:?}", [0, 1, 2, 3].map(|column| row.get_unwrap::<_, Value>(column))))
        };
        let mut wanted = Vec::from_iter(select.query_map([], as_text).unwrap().map(Result::unwrap));
        let mut bytes = std::fs::read(file.path()).unwrap();
        let mut found = Vec::from_iter(records(&bytes).map(|record| format!("{:?}", record.values)));
        wanted.sort();
        found.sort();
        assert!(found == wanted && found.len() > 150);

        let mut chance = StdRng::seed_from_u64(1);
        for _ in 0..300 {
            let at = chance.random_range(0..bytes.len() / PAGE_SIZE) * PAGE_SIZE + chance.random_range(0..64);
            chance.fill_bytes(&mut bytes[at..at + 3]);
            records(&bytes).for_each(drop);
        }
    }
}
