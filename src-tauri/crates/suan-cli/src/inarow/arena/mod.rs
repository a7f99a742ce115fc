//! Games between engines, and between the levels.

mod duel;
mod ladder;
mod openings;
mod process;
mod sequential;
mod tally;

use inarow::Shape;

pub use self::{
    duel::Duel,
    ladder::Ladder,
    openings::{balanced_opening, random_opening_on},
};

#[derive(clap::Args)]
pub struct Rule {
    /// Play Renju in place of freestyle
    #[arg(long)]
    renju: bool,
    /// Play exactly five in place of freestyle
    #[arg(long, conflicts_with = "renju")]
    exact: bool,
}

impl Rule {
    pub fn shape(&self) -> Shape {
        match (self.renju, self.exact) {
            (true, _) => Shape::RENJU,
            (_, true) => Shape::EXACTLY_FIVE,
            _ => Shape::FIVE_IN_A_ROW,
        }
    }
}
