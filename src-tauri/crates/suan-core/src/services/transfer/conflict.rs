//! A profile has one game in progress of each mode. This decides which, when a file has its own.

use super::Import;
use super::copies::Copies;
use crate::play::*;
use crate::services::replayed::ReplayedMatch;
use crate::store::{Connection, matches};

/// A game in progress, as far as either side has played it.
pub(super) struct Candidate {
    pub game: ReplayedMatch,
    pub moves: String,
    /// The other side has all of it, and has left it.
    is_left: bool,
}

/// The games of one mode that could go on.
pub(super) struct Choice {
    here: Option<Candidate>,
    file: Option<Candidate>,
    suggested: Keep,
}

impl Choice {
    pub fn of(db: &Connection, profile: i64, mode: &'static Mode, import: &Import) -> Result<Self> {
        let live_here =
            matches::live_id(db, profile, mode.id())?.map(|id| ReplayedMatch::load(db, id, import.catalogue));
        let live_in_file = import.games().filter(|game| game.mode.id() == mode.id() && game.header.is_live);
        let candidate = |game: Option<&ReplayedMatch>, side| {
            game.map_or(Ok(None), |game| Candidate::of(db, profile, game, side, import))
        };
        let here = candidate(live_here.transpose()?.flatten().as_ref(), Keep::Here)?;
        let mut file = candidate(live_in_file.max_by_key(|game| game.length), Keep::File)?;
        let is_here_left = here.as_ref().is_some_and(|here| here.is_left);
        // An old file does not bring back a game that was left since.
        file.take_if(|file| file.is_left && !is_here_left);
        let prefers_here = match (&here, &file) {
            (Some(here), Some(file)) if here.is_left == file.is_left => here.claim() >= file.claim(),
            (here, _) => here.as_ref().is_some_and(|here| !here.is_left),
        };
        Ok(Self { here, file, suggested: if prefers_here { Keep::Here } else { Keep::File } })
    }

    /// `None` if there is nothing to lose either way.
    pub fn conflict(&self) -> Option<Conflict> {
        let (here, file) = (self.here.as_ref()?, self.file.as_ref());
        let is_same = file.is_some_and(|file| file.claim() == here.claim());
        let loser = if self.suggested == Keep::File { Some(here) } else { file };
        let shown = |Candidate { game, .. }: &Candidate| ListedMatch {
            mode: game.mode.id().into(),
            is_live: true,
            settings: game.header.settings.clone(),
            played_at: game.header.played_at,
            result: game.result.clone(),
        };
        (!is_same && loser?.game.has_progress()).then(|| Conflict {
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
        live: &ReplayedMatch,
        side: Keep,
        import: &Import,
    ) -> Result<Option<Self>> {
        let Some(copies) = Copies::gather(db, profile, live, import)? else {
            return Ok(None);
        };
        let moves = live.moves()?;
        let mut others =
            copies.from(&moves).filter(|copy| copy.id.is_some() != (side == Keep::Here)).peekable();
        let is_known = others.peek().is_some();
        let live_there = others.find(|copy| copy.game.header.is_live);
        let start = live_there.map_or(&moves, |copy| &copy.moves);
        let branches =
            copies.branches().filter_map(<[_]>::last).filter(|branch| branch.moves.starts_with(start));
        let Some(branch) = branches.max_by_key(|branch| (branch.game.length, &branch.moves)) else {
            return Ok(None);
        };
        let is_left = is_known && live_there.is_none();
        Ok(branch.game.reopened()?.map(|game| Self { game, moves: branch.moves.clone(), is_left }))
    }

    /// The later day's goes on, or else the longer.
    fn claim(&self) -> impl Ord {
        let game = &self.game;
        let day = game.mode.is_daily().then(|| game.header.settings.to_string());
        (day, game.has_progress(), game.length, game.identity(), &self.moves)
    }
}
