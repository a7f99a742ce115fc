//! The rules of 2048 on square boards of side 3 to 5.

mod board;
mod direction;
mod network;
mod notation;
mod packed;
mod slide;
pub mod train;
mod weak;

pub use board::{Board, NewTile};
pub use direction::Direction;
pub use notation::BoardError;
pub use slide::{Motion, Slide};
pub use weak::WeakPlayer;
