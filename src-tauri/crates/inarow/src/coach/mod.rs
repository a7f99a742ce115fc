//! What the coach knows about a position or a game. It gives codes and cells; the UI has the words.

mod assessment;
pub(crate) mod defence;
mod forced_win;
mod hint;
mod lines;
mod move_judge;
mod review;
mod threats;

use std::sync::atomic::AtomicBool;

pub use self::{
    forced_win::ForcedWin,
    hint::{Hint, Theme, hint},
    move_judge::MoveJudge,
    review::{Moment, MomentKind, Review, review},
    threats::{Threat, ThreatKind, threats},
};
use crate::{Board, Limit, Value, budget::Budget, solver::Solver};

/// For each cell, the true result for the side to move if it plays there; `None` where it cannot.
/// `None` altogether if the shape is not solvable, or if cancelled.
pub fn cell_values(board: &Board, cancel: &AtomicBool) -> Option<Vec<Option<Value>>> {
    let mut solver = Solver::new(board.shape())?;
    let budget = &mut Budget::new(Limit::Endless, cancel);
    let mut values = vec![None; board.cells().len()];
    for (point, next) in board.successors() {
        values[board.shape().index(point)?] = Some(solver.value(&next, budget)?.reversed());
    }
    budget.still_wanted().map(|()| values)
}
