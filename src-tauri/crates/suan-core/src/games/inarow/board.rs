//! Boards as the window sends and draws them. Cells count from 0, row by row.

use inarow::{Board, Ending, MoveError, Point, Shape, Side};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::error::InarowError;
use crate::play::*;

/// A [`Shape`] that has not been checked yet.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "InarowSize")]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
    pub line: u32,
    pub exact: bool,
    /// Left out when false, because settings are stored and compared as text.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub renju: bool,
}

impl Size {
    pub const FIVE: Self = Self::plain(15, 15, 5);

    pub const fn plain(width: u32, height: u32, line: u32) -> Self {
        Self { width, height, line, exact: false, renju: false }
    }

    pub fn of(shape: Shape) -> Self {
        let [width, height, line] = [shape.width(), shape.height(), shape.line()].map(u32::from);
        Self { width, height, line, exact: shape.is_exact(), renju: shape.is_renju() }
    }

    pub fn shape(self) -> Result<Shape> {
        let [width, height, line] =
            [self.width, self.height, self.line].map(|n| n.try_into().unwrap_or(u8::MAX));
        Shape::new(width, height, line, self.exact)
            .and_then(|shape| if self.renju { shape.renju() } else { Ok(shape) })
            .map_err(|_| InarowError::BadBoardSize.into())
    }
}

/// A game as text, which is how it is copied and pasted.
#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "InarowRecord")]
pub(crate) struct Record {
    pub(crate) size: Size,
    pub(crate) moves: String,
}

impl Record {
    pub(super) fn of(board: &Board) -> Self {
        Self { size: Size::of(board.shape()), moves: board.move_list() }
    }

    pub(super) fn board(&self) -> Result<Board> {
        Board::from_move_list(self.size.shape()?, &self.moves)
            .map_err(|bad| InarowError::BadMoveList { bad }.into())
    }
}

#[derive(Serialize, TS)]
pub(crate) struct InarowBoardView {
    size: Size,
    /// The cells played, the first side's first.
    moves: Vec<usize>,
    to_move: Side,
    pub winner: Option<Side>,
    /// The winning cells, from one end to the other.
    line: Vec<usize>,
    record: Record,
}

impl InarowBoardView {
    pub(super) fn of(board: &Board) -> Self {
        let cells =
            |points: &[Point]| points.iter().filter_map(|&point| board.shape().index(point)).collect();
        let (winner, line) = match board.ending() {
            Some(Ending::Won { by, line }) => (Some(*by), cells(line)),
            _ => (None, Vec::new()),
        };
        let (size, record) = (Size::of(board.shape()), Record::of(board));
        Self { size, moves: cells(board.moves()), to_move: board.to_move(), winner, line, record }
    }
}

/// The free cell with this number, counted from 1 and as it was typed.
pub(super) fn free_cell(board: &Board, number: &str) -> Result<Point> {
    let out_of_range: Error = InarowError::CellOutOfRange { cells: board.shape().cell_count() }.into();
    let number: usize = number.nfkc().collect::<String>().trim().parse().map_err(|_| out_of_range.clone())?;
    let point = number.checked_sub(1).and_then(|cell| board.shape().point(cell)).ok_or(out_of_range)?;
    match board.after(point) {
        Ok(_) => Ok(point),
        Err(MoveError::Taken) => Err(InarowError::CellTaken { number }.into()),
        Err(MoveError::OffBoard | MoveError::Over | MoveError::Forbidden(_)) => Err(Error::IllegalAction),
    }
}

/// The stones alone, whatever the order that they were played in.
pub(super) fn position(shape: Shape, moves: &[Point]) -> Position {
    let stones = moves.iter().enumerate().map(|(number, point)| (point.x, point.y, number % 2));
    Position::seal((shape.width(), shape.height(), shape.line(), stones.sorted().collect_vec()))
}
