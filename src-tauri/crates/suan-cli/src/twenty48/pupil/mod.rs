//! The parameters and the figures of `docs/2048-pupil.md`.

mod predict;
mod records;

use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;

use crate::output::{Output, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Fit the model of a person, as the JSON that the app embeds
    Fit {
        /// A file a player, with a line a move: the board, a tab, and the direction
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// How many of each player's moves the model predicts, when fitted on the other players
    Predict {
        /// As for `fit`
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        output.print(&match self {
            Self::Fit { files } => predict::fit(&records::read(&files)?),
            Self::Predict { files } => predict::measure(&records::read(&files)?),
        })
    }
}
