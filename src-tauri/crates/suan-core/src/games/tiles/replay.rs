//! A game of 2048 opened for review. Copies are cheap, and each method is work for a worker thread.

use std::sync::{Arc, OnceLock, atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use twenty48::{Advice as TilesAdvice, Review as TilesReview};
use twenty48::{Board, Coach, Direction};

use super::{Classic, Study, Tiles, coaching::refusal, setup::Setup, step::Step};
use crate::{
    Error, Result,
    play::{Game, Line},
    store::history::Record,
};

#[derive(Serialize, TS)]
pub struct ReplayView {
    side: usize,
    four_in: u32,
    /// Before each move, and after the last.
    pub(crate) positions: Vec<ReplayPosition>,
}

#[derive(Serialize, TS)]
pub(crate) struct ReplayPosition {
    pub tiles: Vec<u64>,
    pub score: u64,
    pub played: Option<Direction>,
}

struct Played {
    four_in: u32,
    moves: Vec<(Board, Direction)>,
    last: Board,
    /// Before each move, and after the last.
    scores: Vec<u64>,
}

impl Played {
    fn read<S: Setup>(record: &Record) -> Option<Self> {
        let start = Tiles::new(<S as Deserialize>::deserialize(&record.settings).ok()?).ok()?;
        let Line { moves, end } = Line::replay(start, &record.entries).ok()?;
        let slide = |(game, step): &(Tiles<S>, Step)| match *step {
            Step::Slide(direction, _) => Some((game.board, direction)),
            _ => None,
        };
        Some(Self {
            four_in: end.settings.four_in(),
            scores: moves.iter().map(|(game, _)| game.score).chain([end.score]).collect(),
            moves: moves.iter().filter_map(slide).collect(),
            last: end.board,
        })
    }

    fn coach(&self) -> Result<Coach> {
        Coach::new(self.last.side(), self.four_in).map_err(refusal)
    }
}

#[derive(Clone)]
pub struct Replay {
    record: Arc<Record>,
    played: Arc<OnceLock<Option<Played>>>,
    cancelled: Arc<AtomicBool>,
}

impl Replay {
    pub(crate) fn new(record: Record, cancelled: Arc<AtomicBool>) -> Self {
        Self { record: record.into(), played: Arc::default(), cancelled }
    }

    pub fn view(&self) -> Result<ReplayView> {
        let Played { four_in, moves, last, scores } = self.played()?;
        let boards = moves.iter().map(|&(board, direction)| (board, Some(direction))).chain([(*last, None)]);
        let position = |((board, played), &score): ((Board, _), _)| ReplayPosition {
            tiles: board.tiles().collect(),
            score,
            played,
        };
        Ok(ReplayView {
            side: last.side(),
            four_in: *four_in,
            positions: boards.zip(scores).map(position).collect(),
        })
    }

    /// `progress` hears how many moves are done, and now and then their review.
    pub fn analyse(&self, progress: impl FnMut(usize, Option<TilesReview>)) -> Result<TilesReview> {
        let played = self.played()?;
        played
            .coach()?
            .review_in_stages(&played.moves, &played.last, progress, &self.cancelled)
            .map_err(refusal)
    }

    /// `None` where the game is over.
    pub fn advise(&self, index: usize) -> Result<Option<TilesAdvice>> {
        let played = self.played()?;
        let board = played.moves.get(index).map_or(played.last, |&(board, _)| board);
        played.coach()?.advise(&board, &self.cancelled).map_err(refusal)
    }

    fn played(&self) -> Result<&Played> {
        let read = || match self.record.kind.as_str() {
            Classic::KIND => Played::read::<Classic>(&self.record),
            Study::KIND => Played::read::<Study>(&self.record),
            _ => None,
        };
        self.played.get_or_init(read).as_ref().ok_or(Error::NoSuchGame)
    }
}
