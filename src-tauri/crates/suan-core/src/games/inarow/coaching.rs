//! The coach's searches in a live game.

use inarow::{Hint, Threat, cell_values, hint, threats};

use super::{Inarow, Setup};
use crate::play::*;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "InarowQuestion")]
pub(crate) enum Question {
    Hint,
    Overlay,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
#[ts(rename = "InarowAnswer")]
pub(crate) enum Answer {
    Hint(Hint),
    Overlay(InarowOverlay),
}

#[derive(Serialize, TS)]
pub(crate) struct InarowOverlay {
    threats: Vec<Threat>,
    /// The true result of each free cell, on a board small enough to solve.
    values: Option<Vec<Option<inarow::Value>>>,
}

impl<S: Setup> Coached for Inarow<S> {
    type Question = Question;
    type Answer = Answer;

    fn advise(&self, question: Question) -> Result<Search<Answer>> {
        let board = self.board.clone();
        Ok(Box::new(move |cancelled| match question {
            Question::Hint => hint(&board, cancelled).map(Answer::Hint),
            Question::Overlay => Some(Answer::Overlay(InarowOverlay {
                threats: threats(&board),
                values: cell_values(&board, cancelled),
            })),
        }))
    }
}
