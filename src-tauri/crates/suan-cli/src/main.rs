//! Suan's solvers from a terminal. `docs/command-line.md` is the contract.

mod file;
mod inarow;
mod make24;
mod output;
mod statistics;
mod twenty48;

use std::{env, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand, error::ErrorKind};

use crate::output::{Output, Status};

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
    Make24(make24::Command),
    /// Slide and merge tiles
    #[command(name = "2048", subcommand)]
    Twenty48(twenty48::Command),
    /// Tic-tac-toe and other in-a-row games
    #[command(name = "row", subcommand)]
    Inarow(inarow::Command),
}

fn main() -> ExitCode {
    let arguments = match parse_arguments() {
        Ok(arguments) => arguments,
        Err(error)
            if error.use_stderr() && error.kind() != ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
        {
            output::complain(error.to_string().trim_end());
            return output::exit_code(Ok(Status::BadInput));
        }
        Err(help) => help.exit(),
    };
    let output = Output { json: arguments.json };
    output::exit_code(match arguments.game {
        Game::Make24(command) => command.run(output),
        Game::Twenty48(command) => command.run(output),
        Game::Inarow(command) => command.run(output),
    })
}

/// Piskvork runs only programs named `pbrain-*`, and gives them no arguments.
fn parse_arguments() -> Result<Arguments, clap::Error> {
    let mut words = Vec::from_iter(env::args_os());
    let name = words.first().map(PathBuf::from).and_then(|path| Some(path.file_name()?.to_ascii_lowercase()));
    if name.is_some_and(|name| name.as_encoded_bytes().starts_with(b"pbrain-")) {
        words.splice(1..1, ["row".into(), "brain".into()]);
    }
    Arguments::try_parse_from(words)
}
