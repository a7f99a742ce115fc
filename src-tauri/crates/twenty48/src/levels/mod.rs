//! Set positions with a goal. `levels.json` is written by [`generate_levels`].

mod generate;
mod guide;
mod solve;

use std::sync::LazyLock;

pub use generate::generate_levels;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
pub use solve::Prospect;
use ts_rs::TS;

use crate::{Aim, Board, Direction, NewTile};

/// From the easiest to the hardest.
pub fn levels() -> &'static [Level] {
    // A test reads the same file, so it cannot be malformed here.
    static LEVELS: LazyLock<Vec<Level>> =
        LazyLock::new(|| serde_json::from_str(include_str!("levels.json")).unwrap_or_default());
    &LEVELS
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "Twenty48LevelPlan")]
pub struct Level {
    /// Counts from 1.
    pub id: u32,
    /// From 1 to 5, by how often a weak player fails it.
    pub grade: u8,
    #[ts(type = "string")]
    pub board: Board,
    pub goal: Goal,
    /// The most moves that earn one, two and three stars. The first is the level's limit.
    pub star_moves: [u32; 3],
    /// Fixes the new tiles.
    pub seed: u32,
    /// Earns three stars. It was found blind to the coming tiles.
    pub solution: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "Twenty48Goal")]
pub enum Goal {
    MakeTile {
        tile: u64,
    },
    /// Bring the largest tile into a corner, with a move still left to play.
    RescueCorner,
    /// Have this many cells empty, after the new tile.
    MakeRoom {
        cells: usize,
    },
}

impl Goal {
    /// Asked of the board after each move's new tile.
    pub fn is_met(self, board: &Board) -> bool {
        match self {
            Self::MakeTile { tile } => board.best_tile() >= tile,
            Self::RescueCorner => board.anchor().is_some() && board.can_move(),
            Self::MakeRoom { cells } => board.empty_cells().count() >= cells,
        }
    }
}

impl Level {
    /// One new tile in this many is a 4.
    pub const FOUR_IN: u32 = 10;

    /// The tile that follows the slide to `slid`, after `earlier_moves` others. The same moves
    /// always meet the same tiles. `None` on a full board.
    pub fn new_tile(&self, earlier_moves: u32, slid: &Board) -> Option<NewTile> {
        self.deal(earlier_moves).on(slid)
    }

    /// What the first move of `line` achieves, if the rest follows. `None` if it does not move.
    pub fn aim(&self, board: &Board, earlier_moves: u32, line: &[Direction]) -> Option<Aim> {
        let boards = (earlier_moves..).zip(line).scan(*board, |board, (earlier, &direction)| {
            *board = self.after(board, earlier, direction)?;
            Some((direction, *board))
        });
        Aim::along(board, boards)
    }

    /// With its new tile. `None` if nothing moves that way.
    fn after(&self, board: &Board, earlier_moves: u32, direction: Direction) -> Option<Board> {
        let slid = Some(board.slid(direction).0).filter(|slid| slid != board)?;
        slid.with_tile(self.new_tile(earlier_moves, &slid)?)
    }

    fn deal(&self, earlier_moves: u32) -> Deal {
        // Raw ChaCha words, since rand's ranges may change from one version to the next.
        let mut stream = ChaCha8Rng::seed_from_u64(self.seed.into());
        stream.set_stream(earlier_moves.into());
        Deal { place: stream.next_u32(), is_four: stream.next_u32().is_multiple_of(Self::FOUR_IN) }
    }

    /// From 0 to 3, for meeting the goal in this many moves.
    pub fn stars(&self, moves: u32) -> u8 {
        self.star_moves.iter().map(|&most| u8::from(moves <= most)).sum()
    }
}

/// The chance behind one new tile.
struct Deal {
    place: u32,
    is_four: bool,
}

impl Deal {
    fn on(&self, slid: &Board) -> Option<NewTile> {
        let place = (self.place as usize).checked_rem(slid.empty_cells().count())?;
        Some(NewTile { cell: slid.empty_cells().nth(place)? as u8, is_four: self.is_four })
    }
}
