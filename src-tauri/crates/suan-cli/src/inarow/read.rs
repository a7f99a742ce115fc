use std::{fs::File, io::Read as _, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use inarow::{Board, Shape};
use serde_json::json;

use super::best::parse_size;
use crate::output::{Answer, LONGEST_INPUT_BYTES, Output, Status};

#[derive(Args)]
pub struct Read {
    /// A text file with the moves of one game
    file: PathBuf,
    /// The board's width and height
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "15x15")]
    size: (u8, u8),
    /// How many in a row win [default: 5, or the longer side of a smaller board]
    #[arg(long, value_name = "K")]
    win: Option<u8>,
    /// A longer line does not win
    #[arg(long)]
    exact: bool,
}

impl Read {
    pub fn run(self, output: Output) -> Result<Status> {
        let (width, height) = self.size;
        let shape = Shape::new(width, height, self.win.unwrap_or(width.max(height).min(5)), self.exact)?;
        let board = self.board(shape).with_context(|| format!("cannot read {}", self.file.display()))?;
        let moves = board.move_list();
        let json = json!({ "width": width, "height": height, "moves": Vec::from_iter(moves.split(' ')) });
        output.print(&Answer { plain: moves, json, status: Status::Done })
    }

    fn board(&self, shape: Shape) -> Result<Board> {
        let mut bytes = Vec::new();
        File::open(&self.file)?.take(LONGEST_INPUT_BYTES).read_to_end(&mut bytes)?;
        let board = Board::from_move_list(shape, &encoding_rs::UTF_8.decode(&bytes).0)?;
        ensure!(!board.moves().is_empty(), "it has no moves");
        Ok(board)
    }
}
