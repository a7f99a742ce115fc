//! The coach's searches in a live game.

use inarow::{Board, Threat, cell_values, hint, threats};
use serde::{Deserialize, Serialize};
use serde_json::{Value, to_value};
use ts_rs::TS;

use crate::play::Search;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "RowQuestion")]
pub(crate) enum Question {
    Hint,
    Overlay,
}

#[derive(Serialize, TS)]
#[ts(rename = "RowOverlay")]
pub(crate) struct Overlay {
    threats: Vec<Threat>,
    /// The true result of each free cell, on a board small enough to solve.
    values: Option<Vec<Option<inarow::Value>>>,
}

pub(super) fn answer(board: Board, question: Question) -> Search<Value> {
    Box::new(move |cancelled| match question {
        Question::Hint => to_value(hint(&board, cancelled)?).ok(),
        Question::Overlay => {
            to_value(Overlay { threats: threats(&board), values: cell_values(&board, cancelled) }).ok()
        }
    })
}
