//! In a row: tic-tac-toe, five in a row, boards of any size, puzzles, and their coach.

mod board;
pub(crate) mod coaching;
mod game;
pub(crate) mod puzzle;
pub(crate) mod replay;
mod setup;

pub(crate) use game::Row;
pub(crate) use setup::{AnyBoard, Five, Study, TicTacToe};
