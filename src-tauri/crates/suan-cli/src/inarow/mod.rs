mod arena;
mod bank;
mod bench;
mod best;
mod brain;
mod calibrate;
mod forbidden;
mod prove;
mod puzzles;
mod read;
mod read_bench;
mod self_play;
mod threads;
mod train;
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
    /// Play each of the seven levels against the one below
    Ladder(arena::Ladder),
    /// Check the engine's chances against the results of its games
    Calibrate(calibrate::Calibrate),
    /// Time the solver, the engine and the coach
    Bench(bench::Bench),
    /// Measure what a second thread gains
    Threads(threads::Threads),
    /// Count how many of a file's won positions are proven in time
    Prove(prove::Prove),
    /// Generate "win in N" puzzles, in the form of the app's puzzle file
    Puzzles(puzzles::Puzzles),
    /// Generate or prove the rated puzzles
    #[command(subcommand)]
    Bank(bank::Bank),
    /// Learn the patterns' weights by self-play
    Tune(tune::Tune),
    /// Play games for the network to learn from
    SelfPlay(self_play::SelfPlay),
    /// Fit the network to games of self-play
    Train(train::Train),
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
            Self::Calibrate(command) => command.run(output),
            Self::Bench(command) => command.run(output),
            Self::Threads(command) => command.run(output),
            Self::Prove(command) => command.run(output),
            Self::Puzzles(command) => command.run(output),
            Self::Bank(command) => command.run(output),
            Self::Tune(command) => command.run(output),
            Self::SelfPlay(command) => command.run(output),
            Self::Train(command) => command.run(output),
            Self::ReadBench(command) => command.run(output),
        }
    }
}
