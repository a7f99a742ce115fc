use std::path::Path;

use anyhow::Result;
use serde_json::json;
use twenty48::{MOST_REPLAY_BYTES, ReplayError, read_replay};

use crate::{
    file::read_file,
    output::{Answer, Output, Status},
};

pub fn run(file: &Path, output: Output) -> Result<Status> {
    let record = read_file(file, (MOST_REPLAY_BYTES, ReplayError::TOO_LARGE), read_replay)?;
    let (moves, score) = (record.moves.len(), record.score());
    output.print(&Answer {
        plain: format!("{} ({moves} moves, {score} points)", record.last),
        json: json!({ "moves": moves, "score": score, "board": record.last.rows() }),
        status: Status::Done,
    })
}
