//! Values for the boards where the network is not to be trusted: crowded endgames, and the cascade that follows.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    Basis, Engine, Joining, Values,
    cascade::Cascade,
    endgame::{Endgame, Formation},
    model::Model,
    root,
    tree::Terms,
};
use crate::{Board, Direction, Effort, EngineError};

/// Where the network knows the formation it plays a little better, since it can weigh moving a large tile.
/// Where it does not, it expects a small part of what can be had, and that is how to tell.
const LEAST_LEAD: f32 = 1.25;
const CASCADE_DEPTH: u8 = 4;
/// A merge now and a merge later look alike to a search, so the board after the move itself counts a little.
const HASTE: f32 = 0.01;
const SNAKE: [usize; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

impl Engine {
    /// `None` unless the board is a crowded endgame. The first board of one takes a moment.
    pub fn joining(&self, board: &Board, cancel: &AtomicBool) -> Result<Option<Joining>, EngineError> {
        self.endgame(board).map(|it| it.joining(board, cancel).ok_or(EngineError::Cancelled)).transpose()
    }

    pub(super) fn endgame(&self, board: &Board) -> Option<Arc<Endgame>> {
        Some(Endgame::shared(Formation::of(board)?, self.learnt.as_ref()?.grid, self.four_in))
    }

    /// What is known better than by the network's search, which is passed as `searched`.
    pub(super) fn late_values(
        &self,
        board: &Board,
        searched: Values,
        cancel: &AtomicBool,
    ) -> Result<Values, EngineError> {
        let other = if let Some(endgame) = self.endgame(board) {
            let joining = endgame.joining(board, cancel).ok_or(EngineError::Cancelled)?;
            let prize = self.prize(board, endgame.formation.joined);
            // A move that the solution does not follow may still be worth what the network sees in it.
            let worth = |way| Some(searched.of(way)?.max(prize * joining.chance(way).unwrap_or(0.0)));
            Values { points: Direction::ALL.map(worth), basis: Basis::Endgame(endgame.formation) }
        } else if let Some(cascade) = Cascade::of(board) {
            self.cascade_values(&cascade, board, CASCADE_DEPTH, cancel)?
        } else {
            return Ok(searched);
        };
        Ok(if other.best_points() > LEAST_LEAD * searched.best_points() { other } else { searched })
    }

    pub(super) fn cascade_values(
        &self,
        cascade: &Cascade,
        board: &Board,
        depth: u8,
        cancel: &AtomicBool,
    ) -> Result<Values, EngineError> {
        let terms = Terms { chance_of_four: self.chance_of_four(), is_selective: false, cancel };
        let [now, later] =
            [1, depth].map(|depth| root::search(cascade, board, Effort::Depth(depth), terms, false));
        let (now, later, prize) = (now?, later?, self.prize(board, cascade.pair));
        let worth = |way: usize| Some(prize * (HASTE * now[way]? + (1.0 - HASTE) * later[way]?));
        Ok(Values { points: [0, 1, 2, 3].map(worth), basis: Basis::Cascade })
    }

    /// The points for joining two tiles of this rank and all that then follow, and for the game after that.
    fn prize(&self, board: &Board, mut rank: u8) -> f32 {
        let mut kept = Vec::from_iter(board.cells().iter().copied().filter(|&other| other > rank));
        let mut points = 0.0;
        loop {
            rank += 1;
            points += (1u64 << rank) as f32;
            let Some(next) = kept.iter().position(|&other| other == rank) else { break };
            kept.remove(next);
        }
        kept.push(rank);
        kept.sort_unstable_by(|a, b| b.cmp(a));
        let (mut tidy, mut values) = (Board::EMPTY_4X4, vec![points]);
        SNAKE.into_iter().zip(kept).for_each(|(cell, rank)| tidy.ranks[cell] = rank);
        if let Some(learnt) = &self.learnt {
            learnt.evaluate(&[learnt.position(&tidy, &tidy)], &mut values);
        }
        values.into_iter().sum()
    }
}
