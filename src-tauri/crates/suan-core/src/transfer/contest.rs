//! A profile has one game in progress of each kind. This decides which, when a file has its own.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{Import, copies::Copies};
use crate::{
    Result, games,
    play::{Kind, Replayed},
    store::{carrying, results::GameResult},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Keep {
    Here,
    File,
}

/// A game in progress that the import would end, for the player to decide on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Contest {
    pub(crate) kind: &'static str,
    pub(crate) here: GameInProgress,
    /// `None` if the file has the game from here as left, and no other.
    pub(crate) file: Option<GameInProgress>,
    /// What the other computer would suggest too.
    pub(crate) suggested: Keep,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct GameInProgress {
    #[ts(type = "any")]
    settings: Value,
    played_at: i64,
    result: GameResult,
}

/// A game in progress, as far as either side has played it.
pub(super) struct Candidate {
    pub game: Replayed,
    pub moves: String,
    /// The other side has all of it, and has left it.
    is_left: bool,
}

/// The games of one kind that could go on.
pub(super) struct Choice {
    here: Option<Candidate>,
    file: Option<Candidate>,
    suggested: Keep,
}

impl Choice {
    pub fn of(db: &Connection, profile: i64, kind: &'static Kind, import: &Import) -> Result<Self> {
        let live_here = carrying::live(db, profile, kind.name)?.map(|id| Replayed::load(db, id, games::find));
        let live_in_file = import.games().filter(|game| game.kind.name == kind.name && game.heading.is_live);
        let candidate = |game: Option<&Replayed>, side| {
            game.map_or(Ok(None), |game| Candidate::of(db, profile, game, side, import))
        };
        let here = candidate(live_here.transpose()?.flatten().as_ref(), Keep::Here)?;
        let mut file = candidate(live_in_file.max_by_key(|game| game.length), Keep::File)?;
        let is_here_left = here.as_ref().is_some_and(|here| here.is_left);
        // An old file does not bring back a game that was left since.
        file.take_if(|file| file.is_left && !is_here_left);
        let suggested = match (&here, &file) {
            (Some(here), Some(file)) if here.is_left == file.is_left => {
                if here.claim() >= file.claim() {
                    Keep::Here
                } else {
                    Keep::File
                }
            }
            (Some(here), _) if !here.is_left => Keep::Here,
            _ => Keep::File,
        };
        Ok(Self { here, file, suggested })
    }

    /// `None` if there is nothing to lose either way.
    pub fn contest(&self) -> Option<Contest> {
        let (here, file) = (self.here.as_ref()?, self.file.as_ref());
        let is_same = file.is_some_and(|file| file.claim() == here.claim());
        let loser = if self.suggested == Keep::File { Some(here) } else { file };
        let shown = |Candidate { game, .. }: &Candidate| GameInProgress {
            settings: game.heading.settings.clone(),
            played_at: game.heading.played_at,
            result: game.result().clone(),
        };
        (!is_same && loser?.game.has_progress()).then(|| Contest {
            kind: here.game.kind.name,
            here: shown(here),
            file: file.map(shown),
            suggested: self.suggested,
        })
    }

    pub fn winner(self, keep: Option<Keep>) -> Option<Candidate> {
        match keep.unwrap_or(self.suggested) {
            Keep::Here => self.here,
            Keep::File => self.file,
        }
    }
}

impl Candidate {
    /// `None` if the game has been played to its end.
    fn of(
        db: &Connection,
        profile: i64,
        live: &Replayed,
        side: Keep,
        import: &Import,
    ) -> Result<Option<Self>> {
        let Some(copies) = Copies::gather(db, profile, live.identity(), import.ways_of(live))? else {
            return Ok(None);
        };
        let moves = live.moves()?;
        let mut others =
            copies.from(&moves).filter(|copy| copy.id.is_some() != (side == Keep::Here)).peekable();
        let is_known = others.peek().is_some();
        let live_there = others.find(|copy| copy.game.heading.is_live);
        let start = live_there.map_or(&moves, |copy| &copy.moves);
        let ways = copies.ways().filter_map(<[_]>::last).filter(|way| way.moves.starts_with(start));
        let Some(way) = ways.max_by_key(|way| (way.game.length, &way.moves)) else { return Ok(None) };
        let is_left = is_known && live_there.is_none();
        Ok(way.game.reopened()?.map(|game| Self { game, moves: way.moves.clone(), is_left }))
    }

    /// The later day's goes on, or else the longer.
    fn claim(&self) -> impl Ord {
        let game = &self.game;
        let day = game.kind.is_daily.then(|| game.heading.settings.to_string());
        (day, game.has_progress(), game.length, game.identity(), &self.moves)
    }
}
