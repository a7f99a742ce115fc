//! Games of placing stones to make a line, such as tic-tac-toe.

mod board;
mod opponent;
mod shape;
mod solver;

pub use board::{Board, Ending, MoveError, Side};
pub use opponent::Opponent;
pub use shape::{Point, Shape, ShapeError};
pub use solver::{Solver, Value};
