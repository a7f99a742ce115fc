//! Files that leave the app and come back: a profile's export (`docs/export-format.md`), the score tables for a
//! spreadsheet (`docs/data.md`), and game records (`docs/formats.md`).

mod analyses;
mod classes;
mod conflict;
mod copies;
mod export;
mod import;
mod merge;
mod records;
mod sheet;
mod tables;

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde_json::value::RawValue;

use crate::model::*;

pub use export::Exported;
pub use import::Import;
pub(crate) use merge::{Merged, holder, merge};
pub(crate) use records::read_record;
pub use sheet::SheetWords;
pub use tables::Table;

const FORMAT: &str = "suan-profile";
/// Rises whenever a file could hold something that an older Suan would refuse or misread.
const VERSION: u64 = 5;
const MOST_MEGABYTES: u64 = 500;
const MOST_BYTES: u64 = MOST_MEGABYTES * 1_000_000;
/// Of one game's log, which is in memory whole while it is checked.
const MOST_ENTRIES: usize = 5_000_000;
const MOST_MEGABYTES_A_GAME: usize = 100;

#[derive(Serialize, Deserialize)]
struct FileGame<'a> {
    #[serde(rename = "kind")]
    mode: String,
    settings: ModeSettings,
    /// In decimal. As a number, some readers would round it.
    seed: String,
    started_at: i64,
    played_at: i64,
    scored_at: Option<i64>,
    in_progress: bool,
    clock_ms: u32,
    #[serde(borrow)]
    log: Vec<&'a RawValue>,
}

/// What a game or an analysis of a file is to the profile that gets it.
#[derive(PartialEq)]
enum News {
    Known,
    Added,
    AnotherBranch,
}

/// Of a plain file. Opening a pipe or a device could wait for ever.
fn size_of(path: &Path) -> Result<u64> {
    Ok(path.metadata().ok().filter(|file| file.is_file()).ok_or(Error::FileUnreadable)?.len())
}

/// Writes beside `path` and then renames, so that a failure leaves an earlier file as it was.
fn write_whole<T>(
    path: &Path,
    database: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let folder = path.parent().ok_or(Error::FileNotWritten)?.canonicalize().map_err(not_written)?;
    if database.canonicalize().is_ok_and(|database| database.parent() == Some(&folder)) {
        return Err(Error::FileNotWritten);
    }
    // Made as any other file is. A temporary one would be readable by its owner alone.
    let file =
        tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path)).map_err(not_written)?;
    let mut out = BufWriter::new(file);
    let value = write(&mut out)?;
    let file = out.into_inner().map_err(|error| not_written(error.into_error()))?;
    file.as_file().sync_all().map_err(not_written)?;
    file.persist(path).map_err(|error| not_written(error.error))?;
    Ok(value)
}

fn is_too_long(text: &str, entries: usize) -> bool {
    text.len() > MOST_MEGABYTES_A_GAME * 1_000_000 || entries > MOST_ENTRIES
}

fn not_written(error: io::Error) -> Error {
    Some(Error::from(error)).filter(|error| *error == Error::DiskFull).unwrap_or(Error::FileNotWritten)
}
