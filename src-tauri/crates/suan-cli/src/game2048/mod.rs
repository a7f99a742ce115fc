mod train;

use anyhow::Result;
use clap::Subcommand;
use serde_json::json;
use twenty48::{Board, Direction};

use crate::output::{Answer, Output, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Slide a board, without adding a new tile
    Slide {
        /// Rows joined by "/", 0 for empty, or "-" to read one board a line
        board: String,
        /// left, right, up or down
        direction: Direction,
    },
    /// Train a network by self-play
    Train(train::Options),
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        match self {
            Self::Slide { board, direction } => {
                output.answer_each(&[board], |board| Ok(slide(board.parse()?, direction)))
            }
            Self::Train(options) => train::run(&options, output),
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
