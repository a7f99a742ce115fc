//! In a row: tic-tac-toe, five in a row, boards of any size, puzzles, and their coach.

mod board;
pub(crate) mod coaching;
pub(crate) mod drill;
mod game;
pub(crate) mod puzzle;
pub(crate) mod puzzle_source;
pub(crate) mod replay;
mod setup;

pub use board::RowRecord;
pub(crate) use game::Row;
pub(crate) use setup::{AnyBoard, Five, Study, TicTacToe};

use super::{Family, challenge::Daily, drill::Drill};
use crate::{play::Kind, progress::Summed};

pub(super) const FAMILY: Family = Family {
    plays: &[
        Kind::of::<Row<Five>>(),
        Kind::of::<Row<TicTacToe>>(),
        Kind::of::<Row<AnyBoard>>(),
        Kind::of::<Row<Study>>(),
        Kind::of::<puzzle::RowPuzzle<puzzle_source::Numbered>>(),
        Kind::of::<puzzle::RowPuzzle<Daily>>(),
    ],
    drill: Kind::of::<Drill<drill::Oversight>>(),
    charts: &[("level", Summed::BestSoFar)],
};

/// A pasted game is shown as a study is: it belongs to no table.
pub(crate) const PASTED_KIND: &str = <Study as setup::Setup>::KIND;
