//! Reads an export and plays every game in it through, before anything is stored.

use std::{collections::HashMap, fs::File, io::Read, path::Path, sync::atomic::AtomicBool};

use jiff::Timestamp;
use rusqlite::Connection;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::{
    FORMAT, FileGame, MOST_BYTES, MOST_ENTRIES, MOST_MEGABYTES, MOST_MEGABYTES_A_GAME, VERSION, go_on,
    is_too_long,
};
use crate::{
    Error, Result, games,
    play::{Log, Replayed, ways},
    store::carrying::{self, Carried},
};

/// No game's fields fit in fewer, and no settings need more.
const LEAST_BYTES_A_GAME: usize = 100;
const MOST_BYTES_OF_SETTINGS: usize = 30_000;
/// An export says what it is within this many bytes.
const HEAD_BYTES: u64 = 4_096;

/// A file that has passed every check.
pub struct Import {
    /// Empty for a guest.
    pub(crate) name: String,
    /// Each game as the one or more ways that it went, in the file's order.
    games: Vec<Vec<Replayed>>,
    places: HashMap<(&'static str, i64, u64), usize>,
}

#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

/// These two count what a file holds without keeping any of it, so that too much is refused in little memory.
#[derive(Deserialize)]
struct FileSize {
    games: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct GameSize<'a> {
    #[serde(borrow)]
    settings: &'a RawValue,
    log: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct Body<'a> {
    name: String,
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
}

impl Import {
    /// Work for a worker thread.
    pub fn read(path: &Path, cancelled: &AtomicBool) -> Result<Self> {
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
        bytes.reserve_exact(size as usize);
        file.take(MOST_BYTES).read_to_end(&mut bytes).map_err(|_| Error::FileUnreadable)?;
        Self::parse(&bytes, cancelled)
    }

    pub(crate) fn parse(bytes: &[u8], cancelled: &AtomicBool) -> Result<Self> {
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
        go_on(cancelled)?;
        let size: FileSize = serde_json::from_str(&text).map_err(|_| Error::FileDamaged)?;
        if size.games.len() > text.len() / LEAST_BYTES_A_GAME {
            return Err(Error::FileDamaged);
        }
        let Body { name, games } = serde_json::from_str(&text).map_err(|_| Error::FileDamaged)?;
        let mut import = Self { name, games: Vec::new(), places: HashMap::new() };
        for (number, game) in (1..).zip(games) {
            go_on(cancelled)?;
            let size: GameSize =
                serde_json::from_str(game.get()).map_err(|_| Error::FileBadGame { number })?;
            if is_too_long(game.get(), size.log.len()) {
                return Err(Error::FileGameTooLong {
                    number,
                    entries: MOST_ENTRIES,
                    megabytes: MOST_MEGABYTES_A_GAME,
                });
            }
            let has_sound_settings = size.settings.get().len() <= MOST_BYTES_OF_SETTINGS;
            import.add(
                has_sound_settings.then(|| read_game(game)).flatten().ok_or(Error::FileBadGame { number })?,
            );
        }
        Ok(import)
    }

    /// The games that can be read of a profile in another database.
    pub(crate) fn of_profile(db: &Connection, profile: i64) -> Result<Self> {
        let mut import = Self { name: String::new(), games: Vec::new(), places: HashMap::new() };
        for (id, _) in carrying::all(db, profile)?.rows {
            Replayed::load(db, id, games::find)?.into_iter().for_each(|game| import.add(game));
        }
        Ok(import)
    }

    fn add(&mut self, game: Replayed) {
        let place = *self.places.entry(game.identity()).or_insert(self.games.len());
        match self.games.get_mut(place) {
            Some(ways) => ways.push(game),
            None => self.games.push(vec![game]),
        }
    }

    pub(super) fn by_game(&self) -> impl Iterator<Item = &[Replayed]> {
        self.games.iter().map(Vec::as_slice)
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &Replayed> {
        self.games.iter().flatten()
    }

    pub(super) fn ways_of(&self, game: &Replayed) -> &[Replayed] {
        self.places.get(&game.identity()).map_or(&[], |&place| &self.games[place])
    }

    /// As History counts them.
    pub(crate) fn count_played(&self) -> Result<usize> {
        let played = |game: &[Replayed]| {
            let shares = ways::shares(&Vec::from_iter(game))?;
            Ok(shares.iter().filter(|share| !share.result.whole().is_null()).count())
        };
        self.by_game().map(played).sum()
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

fn read_game(text: &RawValue) -> Option<Replayed> {
    let FileGame { kind, settings, seed, started_at, played_at, scored_at, in_progress, clock_ms, log } =
        serde_json::from_str(text.get()).ok()?;
    for time in [started_at, played_at].into_iter().chain(scored_at) {
        Timestamp::from_millisecond(time).ok()?;
    }
    // JSON has line breaks only between its tokens, where an editor may have put them.
    let entries = log.iter().map(|entry| entry.get().lines().map(str::trim).collect()).collect();
    let log = Log { kind, settings, is_live: in_progress, started_at, played_at, shared: None, entries };
    Replayed::of(games::find(&log.kind)?, log, Carried { seed: seed.parse().ok()?, clock_ms, scored_at })
}
