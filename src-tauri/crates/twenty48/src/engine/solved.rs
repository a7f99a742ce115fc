//! Weighs the exact solution of a crowded endgame against what the network sees.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    Basis, Engine, Joining, Values,
    endgame::{Endgame, Formation},
    model::Model,
};
use crate::{Board, Direction, EngineError};

/// Where the network knows the formation it plays better, since it can weigh moving a large tile. Where
/// it does not, it expects less than the solution is sure of, and that is how to tell.
pub(super) const LEAST_LEAD: f32 = 1.03;
const SNAKE: [usize; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

impl Engine {
    /// `None` unless the board is a crowded endgame. The first board of one takes a moment.
    pub fn joining(&self, board: &Board, cancel: &AtomicBool) -> Result<Option<Joining>, EngineError> {
        self.endgame(board).map(|it| it.joining(board, cancel).ok_or(EngineError::Cancelled)).transpose()
    }

    pub(super) fn endgame(&self, board: &Board) -> Option<Arc<Endgame>> {
        Some(Endgame::shared(Formation::of(board)?, self.learnt.as_ref()?.grid, self.four_in))
    }

    /// The values of the network's search, `searched`, unless a solution promises more.
    pub(super) fn solved_values(
        &self,
        board: &Board,
        searched: Values,
        cancel: &AtomicBool,
    ) -> Result<Values, EngineError> {
        let Some(endgame) = self.endgame(board) else { return Ok(searched) };
        let joining = endgame.joining(board, cancel).ok_or(EngineError::Cancelled)?;
        let prize = self.prize(board, endgame.formation.joined);
        // A move that the solution does not follow may still be worth what the network sees in it.
        let worth = |way| Some(searched.of(way)?.max(prize * joining.chance(way).unwrap_or(0.0)));
        let solved = Values { points: Direction::ALL.map(worth), basis: Basis::Endgame(endgame.formation) };
        Ok(if solved.best_points() > LEAST_LEAD * searched.best_points() { solved } else { searched })
    }

    /// What the game is worth once two tiles of this rank are joined, and all that then follow.
    pub(super) fn prize(&self, board: &Board, mut rank: u8) -> f32 {
        let mut kept = Vec::from_iter(board.cells().iter().copied().filter(|&other| other > rank));
        rank += 1;
        while let Some(next) = kept.iter().position(|&other| other == rank) {
            kept.remove(next);
            rank += 1;
        }
        kept.push(rank);
        kept.sort_unstable_by(|a, b| b.cmp(a));
        let (mut tidy, mut values) = (Board::EMPTY_4X4, Vec::new());
        SNAKE.into_iter().zip(kept).for_each(|(cell, rank)| tidy.ranks[cell] = rank);
        if let Some(late) = self.late(board) {
            late.evaluate(&[late.position(board, &tidy)], &mut values);
        }
        values.into_iter().sum()
    }
}
