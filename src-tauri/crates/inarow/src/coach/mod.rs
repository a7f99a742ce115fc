//! What the coach knows about a position or a game. It gives codes and cells; the UI has the words.

mod assessment;
mod danger;
pub(crate) mod defence;
mod forced_win;
mod hint;
mod lines;
mod moment;
mod move_judge;
mod quiet;
mod review;
mod stones;
mod theme;
mod threats;
mod tries;
pub(crate) mod wins;

use std::sync::atomic::AtomicBool;

pub use self::{
    forced_win::{ForcedWin, Makes, Ply},
    hint::{Hint, explain, hint},
    lines::{Lines, lines, lines_on},
    moment::{Moment, MomentKind},
    move_judge::MoveJudge,
    review::{Review, review},
    theme::Theme,
    threats::{Threat, ThreatKind, threats},
    tries::Try,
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

/// The quickest forced win that a short search finds for the side to move.
pub fn quickest_win(board: &Board, cancel: &AtomicBool) -> Option<ForcedWin> {
    wins::Wins::new(cancel).quickest(board)
}
