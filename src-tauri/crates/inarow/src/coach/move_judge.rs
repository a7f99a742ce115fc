//! Whether a move is as good as the best, or nearly.

use std::sync::atomic::AtomicBool;

use super::{
    assessment::{Assessment, Judge},
    review::{NOTABLE_DROP, STILL_WINNING, is_notable},
};
use crate::{Board, Ending, Engine, Value, Weights};

pub struct MoveJudge {
    board: Board,
    judge: Judge,
    before: Assessment,
    best: usize,
    can_win_at_once: bool,
    /// Whether the chance has fallen too far.
    is_too_costly: fn(f32, f32) -> bool,
}

impl MoveJudge {
    /// `None` in a finished game, or if cancelled.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        Self::with(Judge::new(board, Engine::default), is_notable, board, cancel)
    }

    /// Judges by the patterns' weights, so that what passes a lesson does not change with the network.
    pub fn for_lesson(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        Self::with(
            Judge::new(board, || Engine::new(Weights::shipped())),
            |before, after| before - after >= NOTABLE_DROP,
            board,
            cancel,
        )
    }

    fn with(
        mut judge: Judge,
        is_too_costly: fn(f32, f32) -> bool,
        board: &Board,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let before = judge.judge(board, None, cancel)?;
        let win = board
            .successors()
            .find(|(_, next)| is_won(next))
            .and_then(|(point, _)| board.shape().index(point));
        let best = win.or(before.line.first().copied())?;
        Some(Self {
            board: board.clone(),
            judge,
            before,
            best,
            can_win_at_once: win.is_some(),
            is_too_costly,
        })
    }

    pub fn best(&self) -> usize {
        self.best
    }

    /// `None` if the cell cannot be played, or if cancelled.
    pub fn accepts(&mut self, cell: usize, cancel: &AtomicBool) -> Option<bool> {
        let next = self.board.after(self.board.shape().point(cell)?).ok()?;
        if cell == self.best || self.can_win_at_once {
            return Some(cell == self.best || is_won(&next));
        }
        let left = 1.0 - self.judge.judge(&next, None, cancel)?.chance;
        Some(match self.before.value {
            Some(Value::Win) => left >= STILL_WINNING,
            Some(Value::Loss) => true,
            _ => left > 0.0 && !(self.is_too_costly)(self.before.chance, left),
        })
    }
}

fn is_won(board: &Board) -> bool {
    matches!(board.ending(), Some(Ending::Won { .. }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Shape, budget::NEVER};

    fn accepted(shape: Shape, moves: &str, tries: &str) -> Vec<bool> {
        let mut judge = MoveJudge::new(&Board::from_move_list(shape, moves).unwrap(), &NEVER).unwrap();
        let cell = |name| Board::from_move_list(shape, name).unwrap().played_cells().next().unwrap();
        tries.split(' ').map(|name| judge.accepts(cell(name), &NEVER).unwrap()).collect()
    }

    #[test]
    fn every_move_that_holds_the_draw_is_accepted() {
        assert_eq!(accepted(Shape::TIC_TAC_TOE, "b2", "a1 c3 a2"), [true, true, false]);
    }

    #[test]
    fn a_win_at_once_must_be_taken_at_either_end() {
        let four = "h8 a1 i8 a3 j8 a5 k8 o15";
        assert_eq!(accepted(Shape::FIVE_IN_A_ROW, four, "g8 l8 h9"), [true, true, false]);
    }

    #[test]
    fn an_open_three_must_be_blocked() {
        let three = "h8 i9 i8 i7 j8";
        assert_eq!(accepted(Shape::FIVE_IN_A_ROW, three, "a1"), [false]);
        assert!(accepted(Shape::FIVE_IN_A_ROW, three, "g8 k8").contains(&true));
    }
}
