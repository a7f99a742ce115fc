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

impl Engine {
    /// `None` unless the board is a crowded endgame with its second tile still to make. The first board of
    /// one takes a moment.
    pub fn joining(&self, board: &Board, cancel: &AtomicBool) -> Result<Option<Joining>, EngineError> {
        let endgame = self.endgame(board).filter(|endgame| !endgame.formation.has_pair(board));
        endgame.map(|it| it.joining(board, cancel).ok_or(EngineError::Cancelled)).transpose()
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
        let prize = self.prize(board, endgame.formation);
        // A move that the solution does not follow may still be worth what the network sees in it.
        let worth = |way| Some(searched.of(way)?.max(prize * joining.chance(way).unwrap_or(0.0)));
        let solved = Values { points: Direction::ALL.map(worth), basis: Basis::Endgame(endgame.formation) };
        Ok(if solved.best_points() > LEAST_LEAD * searched.best_points() { solved } else { searched })
    }

    /// What the network expects once the join is made in the best free cell, with the small tiles gone. So it
    /// is less where the large tiles lie too far apart to merge.
    pub(super) fn prize(&self, board: &Board, formation: Formation) -> f32 {
        let Some(late) = self.late(board) else { return 0.0 };
        let (mut joined, mut values) = (*board, Vec::new());
        let made = formation.made();
        joined.ranks.iter_mut().filter(|rank| **rank < made).for_each(|rank| *rank = 0);
        let placed = joined.empty_cells().map(|cell| {
            let mut placed = joined;
            placed.ranks[cell] = made;
            late.position(board, &placed)
        });
        late.evaluate(&Vec::from_iter(placed), &mut values);
        values.into_iter().fold(0.0, f32::max)
    }
}
