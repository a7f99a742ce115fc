//! The figures of `docs/2048-engine.md`.

mod blunders;
mod peer;
mod speed;
mod strength;

use anyhow::Result;
use clap::Subcommand;

use super::play;
use crate::output::{Output, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Scores over whole games, with 95% intervals
    Strength(play::Options),
    /// The time a hint takes, next to the library of nneonneo/2048-ai if SUAN_2048_PEER names it
    Hint(speed::HintOptions),
    /// The time a review of 1,000 moves takes, and the accuracy of several players
    Review,
    /// Check the blunders flagged in weak players' games by playing both moves out
    Blunders(blunders::Options),
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        output.print(&match self {
            Self::Strength(options) => strength::measure(&options),
            Self::Hint(options) => speed::hints(&options),
            Self::Review => speed::reviews(),
            Self::Blunders(options) => blunders::check(&options),
        }?)
    }
}
