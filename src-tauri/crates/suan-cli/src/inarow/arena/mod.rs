//! Games between engines, and between the levels.

mod duel;
mod ladder;
mod process;
mod tally;

use inarow::Shape;

pub use self::{duel::Duel, ladder::Ladder};

#[derive(clap::Args)]
struct Rule {
    /// Play Renju in place of freestyle
    #[arg(long)]
    renju: bool,
}

impl Rule {
    fn shape(&self) -> Shape {
        if self.renju { Shape::RENJU } else { Shape::FIVE_IN_A_ROW }
    }
}
