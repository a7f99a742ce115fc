//! The parameters and the figures of `docs/2048-pupil.md`.

mod calibrate;
mod habits;
mod outlook;
mod predict;
pub mod records;
mod review;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};

use crate::output::{Output, Status, with_signs_of_life};

#[derive(Subcommand)]
pub enum Command {
    /// Fit the model of a person, as the JSON that the app embeds
    Fit(Files),
    /// How many of each player's moves the model predicts, when fitted on the other players
    Predict(Files),
    /// What each habit adds to a pupil's score, with 95% intervals
    Habits(habits::Options),
    /// The habits that each game shows, where it went wrong, and the lesson for it
    Review(Files),
    /// Fit the chance of reaching the next tile, as the JSON that the app embeds
    FitOutlook(outlook::Options),
    /// Compare that chance with what happened, in new games of pupils and in people's games
    Calibrate(calibrate::Options),
}

#[derive(Args)]
pub struct Files {
    /// A file a player, with a line a move: the board, a tab, and the direction
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        output.print(&with_signs_of_life("playing", || match self {
            Self::Fit(Files { files }) => Ok(predict::fit(&records::read(&files)?)),
            Self::Predict(Files { files }) => Ok(predict::measure(&records::read(&files)?)),
            Self::Habits(options) => Ok(habits::measure(&options)?),
            Self::Review(Files { files }) => Ok(review::show(&records::read(&files)?)),
            Self::FitOutlook(options) => outlook::fit(&options),
            Self::Calibrate(options) => calibrate::measure(&options),
        })?)
    }
}
