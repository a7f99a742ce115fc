//! The ways that a game of 2048 can begin.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use ts_rs::TS;
use twenty48::Board;

use crate::{
    Error, Result,
    games::challenge::{self, Coded, Daily},
};

pub(super) const CHANCES_OF_A_FOUR: [u32; 3] = [10, 6, 2];

pub(crate) struct Opening {
    pub board: Board,
    pub score: u64,
}

pub(crate) trait Setup: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    const KIND: &'static str;
    /// Starts with two random tiles, has a tile that wins, and plays for a table.
    const IS_RANKED: bool;
    const IS_DAILY: bool = false;

    /// One new tile in this many is a 4.
    fn four_in(&self) -> u32;

    fn opening(&self) -> Result<Opening>;

    fn challenge(&self) -> Option<String> {
        None
    }

    fn checked_opening(&self) -> Result<Opening> {
        if CHANCES_OF_A_FOUR.contains(&self.four_in()) { self.opening() } else { Err(Error::BadSettings) }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "TilesSettings")]
pub(crate) struct Classic {
    four_in: u32,
    side: usize,
}

impl Default for Classic {
    fn default() -> Self {
        Self { four_in: 10, side: 4 }
    }
}

impl Setup for Classic {
    const KIND: &'static str = "2048";
    const IS_RANKED: bool = true;

    fn four_in(&self) -> u32 {
        self.four_in
    }

    fn opening(&self) -> Result<Opening> {
        Ok(Opening { board: Board::empty(self.side).map_err(|_| Error::BadSettings)?, score: 0 })
    }
}

impl Setup for Daily {
    const KIND: &'static str = "daily2048";
    const IS_RANKED: bool = true;
    const IS_DAILY: bool = true;

    fn four_in(&self) -> u32 {
        10
    }

    fn opening(&self) -> Result<Opening> {
        Classic { four_in: self.four_in(), side: 4 }.opening()
    }

    fn challenge(&self) -> Option<String> {
        Some(challenge::name(Self::KIND, self.day))
    }
}

impl Setup for Coded {
    const KIND: &'static str = "code2048";
    const IS_RANKED: bool = true;

    fn four_in(&self) -> u32 {
        10
    }

    fn opening(&self) -> Result<Opening> {
        Classic { four_in: self.four_in(), side: self.code.rules.side().ok_or(Error::BadSettings)? }.opening()
    }

    fn challenge(&self) -> Option<String> {
        Some(challenge::name(Self::KIND, self.code))
    }
}

/// A position from the editor or from a review. It can be rehearsed, so it is never ranked.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "StudySettings")]
pub(crate) struct Study {
    four_in: u32,
    /// The cells as they were typed, row by row. A blank one is empty.
    cells: Vec<String>,
    score: u32,
}

impl Default for Study {
    fn default() -> Self {
        let cells = ["2", "2"].into_iter().chain([""; 14]).map(String::from).collect();
        Self { four_in: 10, cells, score: 0 }
    }
}

impl Setup for Study {
    const KIND: &'static str = "study2048";
    const IS_RANKED: bool = false;

    fn four_in(&self) -> u32 {
        self.four_in
    }

    fn opening(&self) -> Result<Opening> {
        let board = Board::from_cells(&self.cells)?;
        if board.can_move() {
            Ok(Opening { board, score: self.score.into() })
        } else {
            Err(Error::NoMoveOnBoard)
        }
    }
}

/// The tiles of a board that was typed or pasted into the editor, row by row.
pub fn read_board(text: &str) -> Result<Vec<u64>> {
    Ok(text.parse::<Board>()?.tiles().collect())
}

/// The same name for a board and for its turned or mirrored copies. Once the board has large tiles,
/// changing a 2 or a 4 does not change it either.
pub(super) fn position_name(board: &Board) -> String {
    let turn = |rows: &Vec<Vec<u64>>| {
        Some((0..rows.len()).map(|column| rows.iter().rev().map(|row| row[column]).collect()).collect())
    };
    let smallest = if board.best_tile() < 64 { 2 } else { 8 };
    let mut rows = board.rows();
    rows.iter_mut().flatten().filter(|tile| **tile < smallest).for_each(|tile| *tile = 0);
    let mirrored = rows.iter().rev().cloned().collect();
    let copies =
        [rows, mirrored].into_iter().flat_map(|rows| std::iter::successors(Some(rows), turn).take(4));
    format!("{:?}", copies.max())
}
