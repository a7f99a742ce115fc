mod best;
mod puzzles;

use anyhow::Result;
use clap::Subcommand;

use crate::output::{Output, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Find the best move and the value of a position
    Best(best::Best),
    /// Generate "win in N" puzzles, in the form of the app's puzzle file
    Puzzles(puzzles::Puzzles),
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        match self {
            Self::Best(command) => command.run(output),
            Self::Puzzles(command) => command.run(output),
        }
    }
}
