//! 2048: games for the high scores, studies from any position, levels, and their coach.

pub(crate) mod coaching;
pub(crate) mod drill;
mod game;
pub(crate) mod level;
pub(crate) mod replay;
mod setup;
mod step;

pub(crate) use game::Tiles;
pub use setup::read_board;
pub(crate) use setup::{Classic, Setup, Study};

use super::{
    Family,
    challenge::{Coded, Daily},
    drill::Drill,
};
use crate::{play::Kind, progress::Summed};

pub(super) const FAMILY: Family = Family {
    plays: &[
        Kind::of::<Tiles<Classic>>(),
        Kind::of::<Tiles<Study>>(),
        Kind::of::<Tiles<Daily>>(),
        Kind::of::<Tiles<Coded>>(),
        Kind::of::<level::TilesLevel>(),
    ],
    drill: Kind::of::<Drill<drill::Blunder>>(),
    charts: &[("score2048", Summed::Mean), ("accuracy2048", Summed::Mean)],
};
