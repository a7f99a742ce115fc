mod bench;
mod best;
mod export;
mod judge;
mod play;
mod pupil;
mod read;
mod solve;
mod train;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};
use serde_json::json;
use twenty48::{Board, Direction, Effort};

use crate::output::{Answer, Output, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Slide a board, without adding a new tile
    Slide {
        /// Rows joined by "/", 0 for empty, or "-" to read one board a line
        #[arg(allow_hyphen_values = true)]
        board: String,
        /// left, right, up or down
        direction: Direction,
    },
    /// Find the best move, and the points still expected after each
    Best(best::Options),
    /// Grade a move, with a reason that was checked by playing on
    Judge(judge::Options),
    /// Print how a saved game ended
    Read {
        /// A 2048verse replay (.vrs)
        file: PathBuf,
    },
    /// Let the engine play whole games
    Play(play::Options),
    /// Train a network by self-play
    Train(train::Options),
    /// Round, prune and compress a checkpoint into weights to ship
    Export(export::Options),
    /// Solve 3×3, and write the part of the solution that is shipped
    Solve {
        /// Where to write it
        out: PathBuf,
    },
    /// Generate the levels, as the JSON that the app embeds
    Levels,
    /// Fit and measure the model of a person, and its habits
    #[command(subcommand)]
    Pupil(pupil::Command),
    /// Measure the engine and the coach
    #[command(subcommand)]
    Bench(bench::Command),
}

/// How the engine searches.
#[derive(Args, Clone, Copy)]
struct Search {
    /// How many of the player's moves to look at; without it, the strength of the app's hints
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=10))]
    depth: Option<u8>,
    /// One new tile in this many is a 4
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    four_in: u32,
}

impl Search {
    fn effort(self) -> Effort {
        self.depth.map_or(Effort::Hint, Effort::Depth)
    }
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        match self {
            Self::Slide { board, direction } => {
                output.answer_each(&[board], |board| Ok(slide(board.parse()?, direction)))
            }
            Self::Best(options) => best::run(&options, output),
            Self::Judge(options) => judge::run(&options, output),
            Self::Read { file } => read::run(&file, output),
            Self::Play(options) => play::run(&options, output),
            Self::Train(options) => train::run(&options, output),
            Self::Export(options) => export::run(&options, output),
            Self::Solve { out } => solve::run(&out, output),
            Self::Levels => output.print(&levels()?),
            Self::Pupil(command) => command.run(output),
            Self::Bench(command) => command.run(output),
        }
    }
}

fn slide(board: Board, direction: Direction) -> Answer {
    let slide = board.slide(direction);
    let moved = slide.board != board;
    let effect = if moved { format!("gained {}", slide.gained) } else { "nothing moved".to_owned() };
    Answer {
        plain: format!("{} ({effect})", slide.board),
        json: json!({ "board": slide.board.rows(), "gained": slide.gained, "moved": moved }),
        status: Status::Done,
    }
}

fn levels() -> Result<Answer> {
    let levels = twenty48::generate_levels()?;
    let lines = levels.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(Answer {
        plain: format!("[\n{}\n]", lines.join(",\n")),
        json: json!({ "levels": levels }),
        status: Status::Done,
    })
}
