use anyhow::Result;
use clap::Args;
use inarow::{Board, Shape};
use itertools::Itertools;
use serde_json::{Map, json};

use crate::output::{Answer, Output, Status};

#[derive(Args)]
pub struct Forbidden {
    /// Black's stones, White's and the side to move, as in "h8 i9 / g7 / white", or the moves in the
    /// order played, or "-" to read one a line
    #[arg(required = true)]
    position: Vec<String>,
}

impl Forbidden {
    pub fn run(self, output: Output) -> Result<Status> {
        output.answer_each(&self.position, |text| Ok(answer(&Board::from_text(Shape::RENJU, text)?)))
    }
}

fn answer(board: &Board) -> Answer {
    let shape = board.shape();
    let named = |point| Some((shape.name(point)?, board.forbidden(point)?.kind));
    let fouls = shape.points().filter_map(named).collect_vec();
    let plain = match fouls.as_slice() {
        [] => "No point is forbidden".to_owned(),
        _ => fouls.iter().map(|(name, kind)| format!("{name} ({kind})")).join(", "),
    };
    let points = Map::from_iter(fouls.into_iter().map(|(name, kind)| (name, json!(kind))));
    Answer { plain, json: json!({ "points": points }), status: Status::Done }
}
