use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use inarow::{
    Board, Shape,
    record::{Cause, Collection, MOST_BYTES, ReadError, Record},
};
use serde_json::json;

use super::best::parse_size;
use crate::{
    file::read_file,
    output::{Answer, Output, Status},
};

#[derive(Args)]
pub struct Read {
    /// SGF, .psq, .rec, RIF, PlayOK or C5 text, links that carry moves, or a list of moves
    file: PathBuf,
    /// The board's width and height, unless the record states them [default: 15x15, or 20x20 for .rec]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(u8, u8)>,
    /// How many in a row win [default: 5, or the longer side of a smaller board]
    #[arg(long, value_name = "K")]
    win: Option<u8>,
    /// A longer line does not win
    #[arg(long)]
    exact: bool,
}

impl Read {
    pub fn run(self, output: Output) -> Result<Status> {
        let limit = (MOST_BYTES, ReadError::from(Cause::TooLarge));
        let mut games = read_file(&self.file, limit, |bytes| Collection::read(bytes, None))?;
        if self.size.is_some() || self.win.is_some() || self.exact {
            let side = games.format().usual_side();
            let (width, height) = self.size.unwrap_or((side, side));
            let line = self.win.unwrap_or(width.max(height).min(5));
            games = games.assuming(Shape::new(width, height, line, self.exact)?);
        }
        let place = || format!("cannot read {}", self.file.display());
        let mut status = Status::Done;
        for index in 0..games.len() {
            let answer = match games.record(index) {
                Err(error) if games.len() > 1 => Answer::refusal(&place(), &error.into()),
                record => answer(&record.with_context(place)?)?,
            };
            status = status.max(output.print(&answer)?);
        }
        Ok(status)
    }
}

fn answer(record: &Record) -> Result<Answer> {
    let (shape, main_line) = (record.shape, record.main_line());
    let moves = Vec::from_iter(main_line.iter().filter_map(|node| shape.name(node.change.point()?)));
    let mut plain = moves.join(" ");
    let mut json = json!({ "width": shape.width(), "height": shape.height(), "moves": moves });
    let mut set_ups = main_line.iter().take_while(|node| node.change.point().is_none());
    let start = set_ups.try_fold(Board::new(shape), |board, node| board.changed(&node.change))?;
    if start != Board::new(shape) {
        json["start"] = json!(start.position_text());
        plain = format!("{}: {plain}", start.position_text()).trim_end_matches([':', ' ']).to_owned();
    }
    Ok(Answer { plain, json, status: Status::Done })
}
