//! Hints, verdicts and reviews. They are codes and numbers: the screens put them into words.

mod reason;
mod review;
mod shape;
mod verdict;

use std::sync::atomic::AtomicBool;

pub use reason::{Reason, ReasonKind};
pub use review::{Moment, MomentKind, Review, ReviewedMove};
use serde::Serialize;
use ts_rs::TS;
pub use verdict::{Grade, Verdict};

use crate::{Board, Direction, Effort, Engine, EngineError, Values};

/// Deep enough to play well, and thousands of moves a second.
const QUICK: Effort = Effort::Depth(2);
/// Losses are measured against at least this share of a new game's value, so that a slip in a
/// game that is as good as lost is no blunder.
const LEAST_STAKE: f32 = 0.25;
/// The loss at which a bar is half as long as the best move's.
const HALF_BAR_LOSS: f32 = 0.02;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Advice")]
pub struct Advice {
    pub best: Direction,
    /// Left, right, up and down. `None` where nothing moves.
    pub choices: [Option<Choice>; 4],
    /// The move that `reason` finds fault with. `None` if `best` is the only move.
    pub instead_of: Option<Direction>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Choice")]
pub struct Choice {
    pub direction: Direction,
    /// The points still expected, with strong play from here on.
    pub points: f32,
    /// From 0 to 1, and 1 for the best move. Points differ too little to draw.
    pub bar: f32,
    pub grade: Grade,
}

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
        Ok(Self { engine, fresh_value: best_points(values).max(1.0) })
    }

    /// A hint. `None` if the game is over.
    pub fn advise(&self, board: &Board, cancel: &AtomicBool) -> Result<Option<Advice>, EngineError> {
        let values = self.engine.values(board, Effort::Hint, cancel)?;
        let Some((best, _)) = values.best() else { return Ok(None) };
        let choices = Direction::ALL.map(|direction| {
            let points = values.of(direction)?;
            let loss = self.loss(values, points);
            let bar = HALF_BAR_LOSS / (HALF_BAR_LOSS + loss);
            Some(Choice { direction, points, bar, grade: Grade::of(loss) })
        });

        // The most tempting of the worse moves is the one worth explaining.
        let mut others: Vec<_> = values.legal().filter(|&(direction, _)| direction != best).collect();
        others.sort_by(|a, b| b.1.total_cmp(&a.1));
        let faults = others.into_iter().map(|(other, _)| (Some(other), self.fault(board, other, best)));
        let (instead_of, reason) = faults
            .min_by_key(|(_, reason)| reason.kind == ReasonKind::OtherIsBetter)
            .unwrap_or((None, Reason::unlit(ReasonKind::OnlyMove)));
        Ok(Some(Advice { best, choices, instead_of, reason }))
    }

    /// A hint whose reason is what is wrong with `played`, unless that is the best move.
    pub fn advise_against(
        &self,
        board: &Board,
        played: Direction,
        cancel: &AtomicBool,
    ) -> Result<Option<Advice>, EngineError> {
        Ok(self.advise(board, cancel)?.map(|advice| match advice.choices[played as usize] {
            Some(_) if played != advice.best => {
                Advice { instead_of: Some(played), reason: self.fault(board, played, advice.best), ..advice }
            }
            _ => advice,
        }))
    }

    /// A good move at once, for fast autoplay. `None` if the game is over.
    pub fn best_move(&self, board: &Board) -> Result<Option<Direction>, EngineError> {
        self.engine.best_move(board, QUICK)
    }

    /// Agrees with [`Self::advise`] and [`Self::review`], and takes as long as a hint.
    pub fn judge(&self, board: &Board, played: Direction) -> Result<Verdict, EngineError> {
        self.verdict(board, played, self.engine.values(board, Effort::Hint, &AtomicBool::new(false))?)
    }

    fn verdict(&self, board: &Board, played: Direction, values: Values) -> Result<Verdict, EngineError> {
        let (points, (best, _)) = values.of(played).zip(values.best()).ok_or(EngineError::IllegalMove)?;
        let loss = self.loss(values, points);
        let grade = Grade::of(loss);
        let better = (grade != Grade::Fine).then_some(best);
        Ok(Verdict { grade, loss, better, reason: better.map(|better| self.fault(board, played, better)) })
    }

    fn fault(&self, board: &Board, worse: Direction, better: Direction) -> Reason {
        reason::find(board, worse, better, self.engine.chance_of_four())
    }

    /// The share of what is at stake that a move worth `points` gives away.
    fn loss(&self, values: Values, points: f32) -> f32 {
        let best = best_points(values);
        (best - points) / self.stake(best)
    }

    fn stake(&self, points: f32) -> f32 {
        points.max(self.fresh_value * LEAST_STAKE)
    }
}

fn best_points(values: Values) -> f32 {
    values.best().map_or(0.0, |(_, points)| points)
}
