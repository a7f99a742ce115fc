use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use inarow::{Board, Shape, Solver, Value};
use serde_json::json;

use crate::output::{Answer, Output, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Find the best move and the value of a position
    Best {
        /// The board's width and height, such as 3x3
        #[arg(long, value_name = "WxH", value_parser = parse_size)]
        size: (u8, u8),
        /// How many in a row win
        #[arg(long, value_name = "K")]
        win: u8,
        /// A longer line does not win
        #[arg(long)]
        exact: bool,
        /// The most time to think; 3x3 is always searched to the end
        #[arg(long, value_name = "MS")]
        millis: Option<u64>,
        /// x,y from 0 in the order played, or "-" to read one game a line
        moves: Vec<String>,
    },
}

impl Command {
    pub fn run(self, output: Output) -> Result<Status> {
        let Self::Best { size: (width, height), win, exact, millis: _, moves } = self;
        let shape = Shape::new(width, height, win, exact)?;
        ensure!(Solver::handles(shape), "only the 3x3 board can be searched, not {width}x{height}");
        let mut solver = Solver::default();
        output.answer_each(&moves, |moves| Ok(best(&mut solver, &replay(shape, moves)?)))
    }
}

fn parse_size(text: &str) -> Result<(u8, u8), &'static str> {
    let read = || {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        Some((width.parse().ok()?, height.parse().ok()?))
    };
    read().ok_or("write the width and height, each 3 to 19, like 3x3")
}

fn replay(shape: Shape, moves: &str) -> Result<Board> {
    (1..).zip(moves.split_whitespace()).try_fold(Board::new(shape), |board, (number, word)| {
        board.after(word.parse()?).with_context(|| format!("move {number} ({word}) cannot be played"))
    })
}

fn best(solver: &mut Solver, board: &Board) -> Answer {
    let best = solver.best_moves(board).first().map(ToString::to_string);
    let value = solver.value(board);
    let outlook = match value {
        Value::Win => "the side to move wins",
        Value::Draw => "a draw",
        Value::Loss => "the side to move loses",
    };
    Answer {
        plain: format!("{} ({outlook})", best.as_deref().unwrap_or("The game is over")),
        json: json!({ "best": best, "value": value }),
        status: Status::Done,
    }
}
