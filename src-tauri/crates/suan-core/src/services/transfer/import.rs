//! Reads an export and checks every game and analysis in it, before anything is stored.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;

use jiff::Timestamp;
use serde::de::IgnoredAny;

use super::classes::Teaching;
use super::*;
use crate::play::*;
use crate::services::analyses::CheckedAnalysis;
use crate::services::branches;
use crate::services::replayed::ReplayedMatch;
use crate::store::{self, Connection, matches};

/// No game's or analysis's fields fit in fewer, and no settings need more.
const LEAST_BYTES_A_GAME: usize = 100;
const MOST_BYTES_OF_SETTINGS: usize = 30_000;
/// An export says what it is within this many bytes.
const HEAD_BYTES: usize = 4_096;

/// A file that has passed every check.
pub struct Import {
    pub(super) catalogue: &'static Catalogue,
    /// Empty for a guest.
    pub(crate) name: String,
    /// Each game as its one or more branches, in the file's order.
    games: Vec<Vec<ReplayedMatch>>,
    places: HashMap<(&'static str, i64, u64), usize>,
    pub(super) analyses: Vec<CheckedAnalysis>,
    pub(super) teaching: Teaching,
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
    #[serde(default)]
    analyses: Vec<IgnoredAny>,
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
    #[serde(borrow, default)]
    analyses: Vec<&'a RawValue>,
}

impl Import {
    pub fn read(path: &Path, catalogue: &'static Catalogue, cancelled: &AtomicBool) -> Result<Self> {
        let size = size_of(path)?;
        if size > MOST_BYTES {
            return Err(Error::FileTooLarge { megabytes: MOST_MEGABYTES });
        }
        // A film that was picked by mistake is refused without being read whole.
        let mut head = Vec::new();
        File::open(path)
            .and_then(|file| file.take(HEAD_BYTES as u64).read_to_end(&mut head))
            .map_err(|_| Error::FileUnreadable)?;
        if encoding_rs::UTF_8.decode(&head).0.trim_start().starts_with(|first| first != '{') {
            return Err(Error::FileForeign);
        }
        Self::parse(&fs::read(path).map_err(|_| Error::FileUnreadable)?, catalogue, cancelled)
    }

    pub(crate) fn parse(bytes: &[u8], catalogue: &'static Catalogue, cancelled: &AtomicBool) -> Result<Self> {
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
        still_wanted(cancelled)?;
        let size: FileSize = serde_json::from_str(&text).map_err(|_| Error::FileDamaged)?;
        if size.games.len() + size.analyses.len() > text.len() / LEAST_BYTES_A_GAME {
            return Err(Error::FileDamaged);
        }
        let Body { name, games, analyses } = serde_json::from_str(&text).map_err(|_| Error::FileDamaged)?;
        let mut import = Self::empty(name, catalogue);
        for (number, game) in (1..).zip(games) {
            still_wanted(cancelled)?;
            let size: GameSize =
                serde_json::from_str(game.get()).map_err(|_| Error::FileBadGame { number })?;
            if is_too_long(game.get(), size.log.len()) {
                let (entries, megabytes) = (MOST_ENTRIES, MOST_MEGABYTES_A_GAME);
                return Err(Error::FileGameTooLong { number, entries, megabytes });
            }
            let has_sound_settings = size.settings.get().len() <= MOST_BYTES_OF_SETTINGS;
            let game = has_sound_settings.then(|| read_game(game, catalogue)).flatten();
            import.add(game.ok_or(Error::FileBadGame { number })?);
        }
        for (number, analysis) in (1..).zip(analyses) {
            still_wanted(cancelled)?;
            let analysis = super::analyses::read(analysis.get(), catalogue);
            import.analyses.push(analysis.ok_or(Error::FileBadAnalysis { number })?);
        }
        import.teaching = Teaching::read(&text, catalogue)?;
        Ok(import)
    }

    /// All that can be read of a profile in another database.
    pub(crate) fn of_profile(db: &Connection, profile: i64, catalogue: &'static Catalogue) -> Result<Self> {
        let mut import = Self::empty(String::new(), catalogue);
        for id in matches::ids(db, profile)?.rows {
            ReplayedMatch::load(db, id, catalogue)?.into_iter().for_each(|game| import.add(game));
        }
        for id in store::analyses::ids(db, profile)? {
            import.analyses.extend(CheckedAnalysis::load(db, profile, id, catalogue)?);
        }
        (import.teaching, _) = Teaching::of_profile(db, profile, catalogue)?;
        Ok(import)
    }

    fn empty(name: String, catalogue: &'static Catalogue) -> Self {
        Self {
            catalogue,
            name,
            games: Vec::new(),
            places: HashMap::new(),
            analyses: Vec::new(),
            teaching: Teaching::default(),
        }
    }

    pub(crate) fn count_analyses(&self) -> usize {
        self.analyses.len()
    }

    pub(crate) fn count_classes(&self) -> usize {
        self.teaching.classes.len()
    }

    fn add(&mut self, game: ReplayedMatch) {
        let place = *self.places.entry(game.identity()).or_insert(self.games.len());
        match self.games.get_mut(place) {
            Some(branches) => branches.push(game),
            None => self.games.push(vec![game]),
        }
    }

    pub(super) fn by_game(&self) -> impl Iterator<Item = &[ReplayedMatch]> {
        self.games.iter().map(Vec::as_slice)
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &ReplayedMatch> {
        self.games.iter().flatten()
    }

    pub(super) fn branches_of(&self, game: &ReplayedMatch) -> &[ReplayedMatch] {
        self.places.get(&game.identity()).map_or(&[], |&place| &self.games[place])
    }

    /// As History counts them.
    pub(crate) fn count_played(&self) -> Result<usize> {
        let played = |game: &[ReplayedMatch]| {
            let shares = branches::shares(&Vec::from_iter(game))?;
            Ok(shares.iter().filter(|share| share.result.whole().is_some()).count())
        };
        self.by_game().map(played).sum()
    }
}

fn unparsed(text: &str, error: &serde_json::Error) -> Error {
    let head: String = text.chars().take(HEAD_BYTES).filter(|c| !c.is_whitespace()).collect();
    let opening = format!(r#"{{"format":"{FORMAT}""#);
    match (head.contains(&opening[1..]) || opening.starts_with(&head), error.is_eof()) {
        (false, _) => Error::FileForeign,
        (true, true) => Error::FileTruncated,
        (true, false) => Error::FileDamaged,
    }
}

fn read_game(text: &RawValue, catalogue: &'static Catalogue) -> Option<ReplayedMatch> {
    let FileGame { mode, settings, seed, started_at, played_at, scored_at, in_progress, clock_ms, log } =
        serde_json::from_str(text.get()).ok()?;
    for time in [started_at, played_at].into_iter().chain(scored_at) {
        Timestamp::from_millisecond(time).ok()?;
    }
    // JSON has line breaks only between its tokens, where an editor may have put them.
    let entries = log.iter().map(|entry| entry.get().lines().map(str::trim).collect()).collect();
    let (seed, is_live) = (seed.parse().ok()?, in_progress);
    let log = Log {
        mode,
        settings,
        seed,
        is_live,
        started_at,
        played_at,
        scored_at,
        clock_ms,
        shared: None,
        entries,
    };
    ReplayedMatch::of(catalogue.mode(&log.mode).ok()?, log)
}
