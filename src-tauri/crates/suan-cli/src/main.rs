//! Suan's solvers from a terminal. `docs/command-line.md` is the contract.

mod game2048;
mod game24;
mod output;
mod row;
mod statistics;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::Output;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    game: Game,
}

#[derive(Subcommand)]
enum Game {
    /// Make 24 from a hand of cards
    #[command(name = "24", subcommand)]
    Make24(game24::Command),
    /// Slide and merge tiles
    #[command(name = "2048", subcommand)]
    Twenty48(game2048::Command),
    /// Tic-tac-toe and other in-a-row games
    #[command(subcommand)]
    Row(row::Command),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let output = Output { json: arguments.json };
    output::exit_code(match arguments.game {
        Game::Make24(command) => command.run(output),
        Game::Twenty48(command) => command.run(output),
        Game::Row(command) => command.run(output),
    })
}
