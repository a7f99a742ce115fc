//! The ways that a game of 2048 can begin.

use twenty48::{Board, CHANCES_OF_A_FOUR};

use super::error::Twenty48Error;
use crate::play::*;

/// The side of each board that a challenge code can stand for. The numbers are inside every code, so they never change.
pub(super) const CODES: [(u8, &str, usize); 3] =
    [(3, "twenty48-3", 3), (2, "twenty48-4", 4), (4, "twenty48-5", 5)];

pub(crate) struct Opening {
    pub board: Board,
    pub score: u64,
}

pub(crate) trait Setup: Settings {
    const ID: &'static str;
    /// Starts with two random tiles, and plays for a table.
    const IS_RANKED: bool;
    /// Has [`Setup::minutes`].
    const IS_TIMED: bool = false;

    /// One new tile in this many is a 4.
    fn four_in(&self) -> u32 {
        10
    }

    fn opening(&self) -> Result<Opening>;

    fn challenge(&self) -> Option<String> {
        None
    }

    fn minutes(&self) -> Option<u32> {
        None
    }

    fn checked_opening(&self) -> Result<Opening> {
        if CHANCES_OF_A_FOUR.contains(&self.four_in()) { self.opening() } else { Err(Error::BadSettings) }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct Classic {
    pub four_in: u32,
    pub side: usize,
}

impl Default for Classic {
    fn default() -> Self {
        Self { four_in: 10, side: 4 }
    }
}

impl Setup for Classic {
    const ID: &'static str = "2048";
    const IS_RANKED: bool = true;

    fn four_in(&self) -> u32 {
        self.four_in
    }

    fn opening(&self) -> Result<Opening> {
        Ok(Opening { board: Board::empty(self.side).map_err(|_| Error::BadSettings)?, score: 0 })
    }
}

impl Setup for Daily {
    const ID: &'static str = "daily2048";
    const IS_RANKED: bool = true;

    fn opening(&self) -> Result<Opening> {
        Classic { four_in: self.four_in(), side: 4 }.opening()
    }

    fn challenge(&self) -> Option<String> {
        Some(challenge::name(Self::ID, self.day))
    }
}

impl Setup for Coded {
    const ID: &'static str = "code2048";
    const IS_RANKED: bool = true;

    fn opening(&self) -> Result<Opening> {
        let (.., side) =
            *CODES.iter().find(|(number, ..)| *number == self.code.rules).ok_or(Error::BadSettings)?;
        Classic { four_in: self.four_in(), side }.opening()
    }

    fn challenge(&self) -> Option<String> {
        Some(challenge::name(Self::ID, self.code))
    }
}

/// A position from the editor or from a review. It can be rehearsed, so it is never ranked.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct Twenty48Study {
    four_in: u32,
    /// The cells as they were typed, row by row. A blank one is empty.
    cells: Vec<String>,
    score: u32,
}

impl Default for Twenty48Study {
    fn default() -> Self {
        let cells = ["2", "2"].into_iter().chain([""; 14]).map(String::from).collect();
        Self { four_in: 10, cells, score: 0 }
    }
}

impl Setup for Twenty48Study {
    const ID: &'static str = "study2048";
    const IS_RANKED: bool = false;

    fn four_in(&self) -> u32 {
        self.four_in
    }

    fn opening(&self) -> Result<Opening> {
        let board = Board::from_cells(&self.cells).map_err(|bad| Twenty48Error::BadBoard { bad })?;
        if board.can_move() {
            Ok(Opening { board, score: self.score.into() })
        } else {
            Err(Twenty48Error::NoMoveOnBoard.into())
        }
    }
}
