//! Boards as the window sends and draws them. Cells count from 0, row by row.

use std::iter::successors;

use inarow::{Board, Ending, Foul, MoveError, Opening, Point, Shape, Side};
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
        let shape = Shape::new(width, height, line, self.exact).map_err(|_| InarowError::BadBoardSize)?;
        if self.renju { shape.renju().map_err(|_| InarowError::RenjuNeedsFive.into()) } else { Ok(shape) }
    }
}

/// A game as text, which is how it is copied and pasted.
#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "InarowRecord")]
pub(crate) struct Record {
    pub(crate) size: Size,
    /// A move list, or a position such as `h8 i9 / g7 / white` if no moves from an empty board lead there.
    pub(crate) moves: String,
}

impl Record {
    pub(super) fn of(board: &Board) -> Self {
        let moves = if board.is_set_up() { board.position_text() } else { board.move_list() };
        Self { size: Size::of(board.shape()), moves }
    }

    pub(super) fn board(&self) -> Result<Board> {
        Board::from_text(self.size.shape()?, &self.moves)
            .map_err(|bad| InarowError::BadMoveList { bad }.into())
    }
}

/// The stones that stood there before any move, and whose the first move was.
#[derive(Serialize, TS)]
pub(crate) struct InarowSetUp {
    first: Vec<usize>,
    second: Vec<usize>,
    to_move: Side,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowBoardView {
    size: Size,
    /// `None` if the moves began on an empty board, with the first side's.
    set_up: Option<InarowSetUp>,
    /// The cells played, in order.
    moves: Vec<usize>,
    to_move: Side,
    is_over: bool,
    pub winner: Option<Side>,
    /// The winning cells, from one end to the other.
    line: Vec<usize>,
    /// Where Black may not play, whoever is to move, while the game goes on.
    forbidden: Vec<Foul>,
    /// The last move was on this forbidden point, and lost.
    foul: Option<Foul>,
    opening: Option<Opening>,
    record: Record,
}

impl InarowBoardView {
    pub(super) fn of(board: &Board) -> Self {
        let (shape, start, ending) = (board.shape(), board.start(), board.ending());
        let cells = |points: &[Point]| points.iter().filter_map(|&point| shape.index(point)).collect();
        let given = |side| cells(&start.stones(side).collect_vec());
        let set_up = || InarowSetUp {
            first: given(Side::First),
            second: given(Side::Second),
            to_move: start.to_move(),
        };
        let foul =
            || boards(board).nth(board.moves().len().checked_sub(1)?)?.forbidden(*board.moves().last()?);
        Self {
            size: Size::of(shape),
            set_up: board.is_set_up().then(set_up),
            moves: cells(board.moves()),
            to_move: board.to_move(),
            is_over: ending.is_some(),
            winner: ending.and_then(Ending::winner),
            line: if let Some(Ending::Won { line, .. }) = ending { cells(line) } else { Vec::new() },
            forbidden: if ending.is_none() { board.forbidden_points() } else { Vec::new() },
            foul: matches!(ending, Some(Ending::Fouled(_))).then(foul).flatten(),
            opening: board.opening(),
            record: Record::of(board),
        }
    }
}

/// The cell with this number, counted from 1 and as it was typed, if it may be played.
pub(super) fn free_cell(board: &Board, number: &str) -> Result<Point> {
    let out_of_range: Error = InarowError::CellOutOfRange { cells: board.shape().cell_count() }.into();
    let number: usize = number.nfkc().collect::<String>().trim().parse().map_err(|_| out_of_range.clone())?;
    let point = number.checked_sub(1).and_then(|cell| board.shape().point(cell)).ok_or(out_of_range)?;
    match (board.after(point), board.forbidden(point)) {
        (Ok(_), _) => Ok(point),
        (Err(MoveError::Taken), _) => Err(InarowError::CellTaken { number }.into()),
        (Err(MoveError::Forbidden(_)), Some(foul)) => Err(InarowError::ForbiddenPoint { foul }.into()),
        (Err(_), _) => Err(Error::IllegalAction),
    }
}

/// The board before each move, and after the last.
pub(super) fn boards(board: &Board) -> impl Iterator<Item = Board> + '_ {
    let mut moves = board.moves().iter();
    successors(Some(board.start()), move |before| before.after_recorded(*moves.next()?).ok())
}

/// The stones and whose move it is, however they came there.
pub(super) fn position(board: &Board) -> Position {
    let shape = board.shape();
    let stones = [Side::First, Side::Second].map(|side| board.stones(side).collect_vec());
    Position::seal((shape.width(), shape.height(), shape.line(), stones, board.to_move()))
}
