//! 2048: games for the high scores, studies from any position, levels, and their coach.

pub(crate) mod coaching;
pub(crate) mod drill;
mod game;
pub(crate) mod level;
pub(crate) mod replay;
mod setup;
mod step;

pub(crate) use game::Tiles;
pub(crate) use setup::{Classic, Setup, Study};
