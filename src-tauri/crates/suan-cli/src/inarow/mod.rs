mod arena;
mod bank;
mod bench;
mod best;
mod brain;
mod forbidden;
mod prove;
mod puzzles;
mod read;
mod read_bench;
mod tune;

use anyhow::Result;
use clap::Subcommand;

use crate::output::{Output, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Find the best move and the value of a position
    Best(best::Best),
    /// Print the moves of each game in a file
    Read(read::Read),
    /// List the points that Renju forbids Black, on 15x15
    Forbidden(forbidden::Forbidden),
    /// Play five in a row through the Piskvork protocol, for Gomocup managers
    Brain(brain::Brain),
    /// Play a match against any Piskvork engine
    Match(arena::Duel),
    /// Play each of the six levels against the one below
    Ladder(arena::Ladder),
    /// Time the solver, the engine and the coach
    Bench(bench::Bench),
    /// Count how many of a file's won positions are proven in time
    Prove(prove::Prove),
    /// Generate "win in N" puzzles, in the form of the app's puzzle file
    Puzzles(puzzles::Puzzles),
    /// Generate or prove the rated puzzles
    #[command(subcommand)]
    Bank(bank::Bank),
    /// Learn the weights of the evaluation and the move order by self-play
    Tune(tune::Tune),
    /// Measure how opening a file grows with its number of games
    ReadBench(read_bench::ReadBench),
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        match self {
            Self::Best(command) => command.run(output),
            Self::Read(command) => command.run(output),
            Self::Forbidden(command) => command.run(output),
            Self::Brain(command) => command.run(),
            Self::Match(command) => command.run(output),
            Self::Ladder(command) => command.run(output),
            Self::Bench(command) => command.run(output),
            Self::Prove(command) => command.run(output),
            Self::Puzzles(command) => command.run(output),
            Self::Bank(command) => command.run(output),
            Self::Tune(command) => command.run(output),
            Self::ReadBench(command) => command.run(output),
        }
    }
}
