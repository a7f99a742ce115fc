//! Hints, verdicts and reviews. They are codes and numbers: the screens put them into words.

mod claim;
mod comparison;
mod hint;
mod pairs;
mod reason;
mod review;
mod scene;
mod shape;
mod sign;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

use std::sync::atomic::AtomicBool;

pub use claim::{Benefit, Claim};
pub use comparison::{Frame, Side};
pub use hint::{Advice, Aim, Choice, Explanation, NextTile};
pub use reason::Reason;
pub use review::{Moment, MomentKind, Review, ReviewedMove};
pub use sign::{Remark, Sign};
pub use verdict::{Grade, Verdict};

use crate::{Board, Direction, Effort, Engine, EngineError, Joining, Values};

/// Deep enough to play well, and thousands of moves a second.
const QUICK: Effort = Effort::Depth(2);
/// Losses are measured against at least this share of a new game's value, so that an error in a
/// game that is as good as lost is no blunder.
const LEAST_STAKE: f32 = 0.25;

/// Cheap to clone, and to make once the first for its side has unpacked the weights.
#[derive(Clone)]
pub struct Coach {
    engine: Engine,
    /// The points expected of a new game.
    fresh_value: f32,
}

impl Coach {
    /// For a game in which one new tile in `four_in` is a 4.
    pub fn new(side: usize, four_in: u32) -> Result<Self, EngineError> {
        let engine = Engine::new(side, four_in)?;
        let mut opening = Board::empty(side).map_err(|_| EngineError::Side(side))?;
        opening.ranks[..2].fill(1);
        let values = engine.values(&opening, QUICK, &AtomicBool::new(false))?;
        Ok(Self { engine, fresh_value: values.best_points().max(1.0) })
    }

    /// A good move at once, for fast autoplay. `None` if the game is over.
    pub fn best_move(&self, board: &Board) -> Result<Option<Direction>, EngineError> {
        self.engine.best_move(board, QUICK)
    }

    /// The strongest move that the engine finds in the time of a hint. `None` if the game is over.
    pub fn careful_move(&self, board: &Board) -> Result<Option<Direction>, EngineError> {
        self.engine.best_move(board, Effort::Hint)
    }

    /// `None` unless the board is a crowded endgame.
    pub fn joining(&self, board: &Board, cancel: &AtomicBool) -> Result<Option<Joining>, EngineError> {
        self.engine.joining(board, cancel)
    }

    fn values(&self, board: &Board) -> Result<Values, EngineError> {
        self.engine.values(board, Effort::Hint, &AtomicBool::new(false))
    }

    /// The share of what is at stake that a move worth `points` gives away.
    fn loss(&self, values: Values, points: f32) -> f32 {
        self.loss_between(values.best_points(), points)
    }

    /// The same, where the best move is worth `best`.
    pub fn loss_between(&self, best: f32, points: f32) -> f32 {
        (best - points) / self.stake(best)
    }

    fn stake(&self, points: f32) -> f32 {
        points.max(self.fresh_value * LEAST_STAKE)
    }
}
