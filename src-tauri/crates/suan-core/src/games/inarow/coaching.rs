//! The coach's searches in a live game.

use inarow::swap2::Choice;
use inarow::{Hint, Threat, cell_values, hint, threats};

use super::swap2::Plan;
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
    /// In Swap2, the cell of a stone that helps to keep the game even.
    EvenStone(usize),
    Choice(Choice),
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
        let (board, stage) = (self.board.clone(), self.stage());
        // The same position gets the same hint.
        let mut chance = Context::default().chance(0);
        Ok(Box::new(move |cancelled| match (question, stage) {
            (Question::Hint, None) => hint(&board, cancelled).map(Answer::Hint),
            (Question::Hint, Some(stage)) => match Plan::find(stage, &board, &mut chance, cancelled)? {
                Plan::Place(points) => board.shape().index(*points.first()?).map(Answer::EvenStone),
                Plan::Choose(choice) => Some(Answer::Choice(choice)),
            },
            (Question::Overlay, _) => Some(Answer::Overlay(InarowOverlay {
                threats: threats(&board),
                values: cell_values(&board, cancelled),
            })),
        }))
    }
}
