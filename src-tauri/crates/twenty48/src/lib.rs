//! The rules of 2048 on square boards of side 3 to 5.

mod board;
mod direction;
mod notation;
mod slide;

pub use board::{Board, NewTile};
pub use direction::Direction;
pub use notation::BoardError;
pub use slide::{Motion, Slide};
