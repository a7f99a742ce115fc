//! The figures of `docs/2048-engine.md`.

mod blunders;
mod endgames;
mod peer;
mod perfect;
mod reasons;
mod replay;
mod speed;
mod strength;
mod verdicts;

use anyhow::Result;
use clap::Subcommand;
use twenty48::{
    Board, FOUR_IN, Record,
    person::{Person, Pupil},
};

use super::play;
use crate::output::{Output, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Scores over whole games, with 95% intervals
    Strength(play::Options),
    /// The time a hint takes, next to the library of nneonneo/2048-ai if SUAN_2048_PEER names it
    Hint(speed::HintOptions),
    /// The time a review of 1,000 moves takes, and the accuracy of several players
    Review(speed::ReviewOptions),
    /// How many suspect moves get a reason, and how many reasons hold when played out with other dice
    Reasons(reasons::Options),
    /// Check the blunders flagged in weak players' games by playing both moves out
    Blunders(blunders::Options),
    /// The same check on every board, with every chance of a 4
    Verdicts(verdicts::Options),
    /// How often crowded endgames are won, with the exact solution and without
    Endgames(endgames::Options),
    /// Solve 3×3, and compare the engine and the coach with perfect play
    Perfect(perfect::Options),
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        output.print(&match self {
            Self::Strength(options) => strength::measure(&options),
            Self::Hint(options) => speed::hints(&options),
            Self::Review(options) => speed::reviews(&options),
            Self::Reasons(options) => reasons::measure(&options),
            Self::Blunders(options) => blunders::check(&options),
            Self::Verdicts(options) => verdicts::check(&options),
            Self::Endgames(options) => endgames::measure(&options),
            Self::Perfect(options) => perfect::measure(&options),
        }?)
    }
}

/// A game by the model of a person, who errs as often as people do.
fn pupil_game(seed: u64) -> Result<Record> {
    let game = Pupil::new(Person::typical(), 1.0).play(&Board::empty(4)?, FOUR_IN, seed);
    Ok(Record::new(game.moves, game.last))
}
