use std::{sync::atomic::AtomicBool, time::Duration};

use anyhow::Result;
use clap::Args;
use inarow::{Board, Engine, Limit, Shape, Value};
use serde_json::json;

use crate::output::{Answer, Output, Status};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct Best {
    /// The board's width and height, such as 15x15, which --renju assumes
    #[arg(long, value_name = "WxH", value_parser = parse_size, required_unless_present = "renju")]
    size: Option<(u8, u8)>,
    /// How many in a row win
    #[arg(long, value_name = "K", required_unless_present = "renju")]
    win: Option<u8>,
    /// A longer line does not win
    #[arg(long)]
    exact: bool,
    /// Black needs exactly five, and may not make an overline, two fours or two open threes
    #[arg(long, conflicts_with = "exact")]
    renju: bool,
    /// The most time to think [default: to the end on a board small enough to solve, else 1000]
    #[arg(long, value_name = "MS")]
    millis: Option<u64>,
    /// Cells such as h8, or x,y from 0, in the order played; or a position such as
    /// "h8 i9 / g7 / white"; or "-" to read one a line
    moves: Vec<String>,
}

impl Best {
    pub fn run(self, output: Output) -> Result<Status> {
        let (width, height) = self.size.unwrap_or((Shape::RENJU.width(), Shape::RENJU.height()));
        let shape = Shape::new(width, height, self.win.unwrap_or(Shape::RENJU.line()), self.exact)?;
        let shape = if self.renju { shape.renju()? } else { shape };
        let limit = match self.millis {
            Some(millis) => Limit::Time(Duration::from_millis(millis)),
            None if shape.is_solvable() => Limit::Endless,
            None => Limit::Time(USUAL_TIME),
        };
        let mut engine = Engine::default();
        output.answer_each(&self.moves, |moves| {
            Ok(answer(&mut engine, &Board::from_text(shape, moves)?, limit))
        })
    }
}

pub fn parse_size(text: &str) -> Result<(u8, u8), &'static str> {
    let read = || {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        Some((width.parse().ok()?, height.parse().ok()?))
    };
    read().ok_or("write the width and height, each 3 to 20, like 3x3")
}

fn answer(engine: &mut Engine, board: &Board, limit: Limit) -> Answer {
    let thought = engine.think(board, limit, &AtomicBool::new(false));
    let best = thought.map(|thought| thought.best.to_string());
    let value = match board.ending() {
        Some(ending) => Some(ending.value_for(board.to_move())),
        None => thought.and_then(|thought| thought.value),
    };
    let outlook = match value {
        Some(Value::Win) => "the side to move wins",
        Some(Value::Draw) => "a draw",
        Some(Value::Loss) => "the side to move loses",
        None => "the result is not proven",
    };
    Answer {
        plain: format!("{} ({outlook})", best.as_deref().unwrap_or("The game is over")),
        json: json!({ "best": best, "value": value.map_or(json!("unknown"), |value| json!(value)) }),
        status: Status::Done,
    }
}
