//! A whole game, looked at again.

use std::{panic::resume_unwind, sync::atomic::AtomicBool, thread};

use serde::Serialize;
use ts_rs::TS;

use super::{Coach, Grade, Verdict, best_points};
use crate::{Board, Direction, Effort, EngineError, Values, engine::gaps_to_close};

const BOARDS_A_REPORT: usize = 128;
const MOST_BAD_MOVES: usize = 5;
const MOST_BAD_TILES: usize = 2;
/// Of moments fewer moves apart than this, only the gravest is shown: they are one story.
const MOMENT_SPACING: usize = 4;
const BAD_LUCK: f32 = -0.15;
/// Losses well below this are within the engine's own error, and count for little in accuracy.
const FELT_LOSS: f32 = 0.01;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TilesReview")]
pub struct Review {
    /// 100 for the best move every time, and 0 for the worst.
    pub accuracy: f32,
    /// From 0 to 1: the points still expected before each move and after the last, as a share of
    /// the most there ever were.
    pub graph: Vec<f32>,
    pub moves: Vec<ReviewedMove>,
    /// The few that mattered, in the order of play.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TilesReviewedMove")]
pub struct ReviewedMove {
    pub verdict: Verdict,
    /// From -1 to 1: how much better the new tile was than the average one, on the scale of a loss.
    /// It plays no part in the verdict or the accuracy.
    pub luck: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TilesMoment")]
pub struct Moment {
    /// An index into the moves.
    pub index: usize,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TilesMomentKind")]
pub enum MomentKind {
    BadMove,
    /// A fine move, and then a bad new tile.
    BadLuck,
}

impl Coach {
    /// Reviews `moves`, each with the board it was played on, which led to the board `last`.
    /// `progress` hears how many moves are done, on the caller's thread.
    pub fn review(
        &self,
        moves: &[(Board, Direction)],
        last: &Board,
        mut progress: impl FnMut(usize),
        cancel: &AtomicBool,
    ) -> Result<Review, EngineError> {
        let boards: Vec<Board> = moves.iter().map(|&(board, _)| board).chain([*last]).collect();
        let mut values = Vec::with_capacity(boards.len());
        for batch in boards.chunks(BOARDS_A_REPORT) {
            values.extend(self.value_on_two_threads(batch, cancel)?);
            progress(values.len().min(moves.len()));
        }

        let reviewed = moves.iter().zip(&boards[1..]).zip(values.windows(2)).map(
            |((&(board, played), next), values)| {
                let verdict = self.verdict(&board, played, values[0])?;
                let expected = values[0].of(played).unwrap_or(0.0) - board.slide(played).gained as f32;
                // Where the engine starts to halve other tiles, its values jump through no luck at all.
                let is_comparable = gaps_to_close(&board) == gaps_to_close(next);
                let got = if is_comparable { best_points(values[1]) } else { expected };
                Ok(ReviewedMove { verdict, luck: (got - expected) / self.stake(expected.max(got)) })
            },
        );
        let moves = reviewed.collect::<Result<Vec<_>, _>>()?;
        let most = values.iter().map(|&values| best_points(values)).fold(self.fresh_value, f32::max);
        Ok(Review {
            accuracy: self.accuracy(&moves, &values),
            graph: values.iter().map(|&values| best_points(values) / most).collect(),
            moments: moments(&moves),
            moves,
        })
    }

    fn value_on_two_threads(
        &self,
        boards: &[Board],
        cancel: &AtomicBool,
    ) -> Result<Vec<Values>, EngineError> {
        let engine = self.engine.on_one_thread();
        let value = |boards: &[Board]| -> Result<Vec<Values>, EngineError> {
            boards.iter().map(|board| engine.values(board, Effort::Hint, cancel)).collect()
        };
        let (first, second) = boards.split_at(boards.len() / 2);
        thread::scope(|scope| {
            let second = scope.spawn(|| value(second));
            Ok([value(first)?, second.join().unwrap_or_else(|panic| resume_unwind(panic))?].concat())
        })
    }

    /// What the moves cost, next to what the worst would have. A cost levels off as the loss
    /// grows, so that the last few moves of a game do not outweigh all the others.
    fn accuracy(&self, moves: &[ReviewedMove], values: &[Values]) -> f32 {
        let cost = |loss: f32| loss / (loss + FELT_LOSS);
        let (mut paid, mut worst) = (0.0, 0.0);
        for (reviewed, &values) in moves.iter().zip(values) {
            paid += cost(reviewed.verdict.loss);
            worst += values.legal().map(|(_, points)| cost(self.loss(values, points))).fold(0.0, f32::max);
        }
        if worst > 0.0 { 100.0 * (1.0 - paid / worst) } else { 100.0 }
    }
}

fn moments(moves: &[ReviewedMove]) -> Vec<Moment> {
    let bad_moves = gravest(moves, MOST_BAD_MOVES, |reviewed| {
        (reviewed.verdict.grade != Grade::Fine).then_some(reviewed.verdict.loss)
    });
    let bad_tiles = gravest(moves, MOST_BAD_TILES, |reviewed| {
        (reviewed.verdict.grade == Grade::Fine && reviewed.luck <= BAD_LUCK).then_some(-reviewed.luck)
    });
    let bad_moves = bad_moves.into_iter().map(|index| Moment { index, kind: MomentKind::BadMove });
    let bad_tiles = bad_tiles.into_iter().map(|index| Moment { index, kind: MomentKind::BadLuck });
    let mut moments: Vec<Moment> = bad_moves.chain(bad_tiles).collect();
    moments.sort_by_key(|moment| moment.index);
    moments
}

fn gravest(
    moves: &[ReviewedMove],
    most: usize,
    gravity: impl Fn(&ReviewedMove) -> Option<f32>,
) -> Vec<usize> {
    let mut ranked: Vec<(usize, f32)> =
        moves.iter().enumerate().filter_map(|(index, reviewed)| Some((index, gravity(reviewed)?))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut chosen: Vec<usize> = Vec::new();
    for (index, _) in ranked {
        if chosen.len() < most && chosen.iter().all(|other| other.abs_diff(index) >= MOMENT_SPACING) {
            chosen.push(index);
        }
    }
    chosen
}
