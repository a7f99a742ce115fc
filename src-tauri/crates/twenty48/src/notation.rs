//! A board as text: rows joined by `/`, 0 for an empty cell.

use std::{fmt, str::FromStr};

use crate::Board;

/// Far above what play can reach, and low enough that sums of tiles stay exact in JSON.
const LARGEST_TILE: u64 = 1 << 40;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a board has 3 to 5 rows, joined by \"/\", not {0}")]
    Side(usize),
    #[error("row {row} has {found} numbers, but a board of {side} rows needs {side} in each")]
    RowLength { row: usize, found: usize, side: usize },
    #[error("{0:?} is not a tile: use 0 for an empty cell, or a power of two from 2 to {LARGEST_TILE}")]
    Tile(String),
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let side = text.split('/').count();
        let mut board = Self::empty(side)?;
        for (row, line) in text.split('/').enumerate() {
            let found = line.split_whitespace().count();
            if found != side {
                return Err(BoardError::RowLength { row: row + 1, found, side });
            }
            for (column, word) in line.split_whitespace().enumerate() {
                board.ranks[row * side + column] = parse_rank(word)?;
            }
        }
        Ok(board)
    }
}

fn parse_rank(word: &str) -> Result<u8, BoardError> {
    match word.parse::<u64>() {
        Ok(0) => Ok(0),
        Ok(tile @ 2..=LARGEST_TILE) if tile.is_power_of_two() => Ok(tile.ilog2() as u8),
        _ => Err(BoardError::Tile(word.to_owned())),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell % self.side() == 0 => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}
