//! Games between engines, and between the levels.

mod duel;
mod ladder;
mod process;
mod tally;

pub use self::{duel::Duel, ladder::Ladder};
