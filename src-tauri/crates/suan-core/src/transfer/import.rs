//! Reads an export and plays every game in it through, before anything is stored.

use std::{fs::File, io::Read, path::Path};

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{FORMAT, FileGame, MOST_BYTES, MOST_MEGABYTES, VERSION, incoming::Incoming};
use crate::{Error, Result, play::Log, store::carrying::Carried};

/// An export says what it is within this many bytes.
const HEAD_BYTES: u64 = 4_096;

/// A file that has passed every check.
pub struct Import {
    /// Empty for a guest.
    pub(crate) name: String,
    pub(crate) games: Vec<Incoming>,
}

#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Deserialize)]
struct Body<'a> {
    name: String,
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
}

impl Import {
    /// Work for a worker thread.
    pub fn read(path: &Path) -> Result<Self> {
        // Opening a pipe or a device could wait for ever.
        let size = path.metadata().ok().filter(|file| file.is_file()).ok_or(Error::FileUnreadable)?.len();
        if size > MOST_BYTES {
            return Err(Error::FileTooLarge { megabytes: MOST_MEGABYTES });
        }
        let (file, mut bytes) = (File::open(path).map_err(|_| Error::FileUnreadable)?, Vec::new());
        (&file).take(HEAD_BYTES).read_to_end(&mut bytes).map_err(|_| Error::FileUnreadable)?;
        let head = encoding_rs::UTF_8.decode(&bytes).0;
        if !(head.trim_start().starts_with('{') || head.trim().is_empty()) {
            return Err(Error::FileForeign);
        }
        file.take(MOST_BYTES).read_to_end(&mut bytes).map_err(|_| Error::FileUnreadable)?;
        Self::parse(&bytes)
    }

    pub(crate) fn parse(bytes: &[u8]) -> Result<Self> {
        // A byte-order mark chooses UTF-8 or UTF-16.
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let Label { format, version } =
            serde_json::from_str(&text).map_err(|error| unparsed(&text, &error))?;
        match version {
            _ if format.as_deref() != Some(FORMAT) => return Err(Error::FileForeign),
            Some(version) if version > VERSION => return Err(Error::FileNewer),
            Some(1..) if !is_garbled => {}
            _ => return Err(Error::FileDamaged),
        }
        let Body { name, games } = serde_json::from_str(&text).map_err(|_| Error::FileDamaged)?;
        let checked =
            |(number, game): (usize, &RawValue)| read_game(game).ok_or(Error::FileBadGame { number });
        Ok(Self { name, games: (1..).zip(games).map(checked).collect::<Result<_>>()? })
    }
}

fn unparsed(text: &str, error: &serde_json::Error) -> Error {
    let head: String = text.chars().take(HEAD_BYTES as usize).filter(|c| !c.is_whitespace()).collect();
    let opening = format!(r#"{{"format":"{FORMAT}""#);
    match (head.contains(&opening[1..]) || opening.starts_with(&head), error.is_eof()) {
        (false, _) => Error::FileForeign,
        (true, true) => Error::FileTruncated,
        (true, false) => Error::FileDamaged,
    }
}

fn read_game(text: &RawValue) -> Option<Incoming> {
    let FileGame { kind, settings, seed, started_at, played_at, scored_at, in_progress, clock_ms, log } =
        serde_json::from_str(text.get()).ok()?;
    for time in [started_at, played_at].into_iter().chain(scored_at) {
        Timestamp::from_millisecond(time).ok()?;
    }
    // JSON has line breaks only between its tokens, where an editor may have put them.
    let entries = log.iter().map(|entry| entry.get().lines().map(str::trim).collect()).collect();
    let log = Log { kind, settings, is_live: in_progress, started_at, played_at, entries };
    Incoming::of(log, Carried { seed: seed.parse().ok()?, clock_ms, scored_at })
}
