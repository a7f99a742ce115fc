//! A whole game, looked at again.

use std::{panic::resume_unwind, sync::atomic::AtomicBool, thread};

use serde::Serialize;
use ts_rs::TS;

use super::{Coach, Grade, QUICK, Verdict, best_points};
use crate::{Board, Direction, Effort, EngineError, NewTile, Values, engine::gaps_to_close};

const BOARDS_A_REPORT: usize = 128;
const FIRST_STAGE: usize = 512;
const MOST_BAD_MOVES: usize = 5;
const MOST_BAD_TILES: usize = 2;
/// Of moments fewer moves apart than this, only the gravest is shown: they are one story.
const MOMENT_SPACING: usize = 4;
const BAD_LUCK: f32 = -0.15;
/// A tile likelier than this was to be expected, however much harm it did.
const UNLIKELY: f32 = 0.34;
/// Losses well below this are within the engine's own error, and count for little in accuracy.
const FELT_LOSS: f32 = 0.01;
/// Where every move is fine, the choice among them says little about accuracy.
const LEAST_WORST_COST: f32 = 0.3;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Review")]
pub struct Review {
    /// From 0 to 100, which is the best move every time.
    pub accuracy: f32,
    /// From 0 to 1: the points still expected before each move and after the last, as a share of
    /// the most there ever were.
    pub graph: Vec<f32>,
    pub moves: Vec<ReviewedMove>,
    /// The few that mattered, in the order of play.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48ReviewedMove")]
pub struct ReviewedMove {
    pub verdict: Verdict,
    /// From -1 to 1: how much better the new tile was than the average one, on the scale of a loss.
    /// It is 0 for a bad tile that was likely. It plays no part in the verdict or the accuracy.
    pub luck: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Moment")]
pub struct Moment {
    /// An index into the moves.
    pub index: usize,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "Twenty48MomentKind")]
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
        self.review_in_stages(moves, last, |done, _| progress(done), cancel)
    }

    /// As [`Self::review`], and now and then `progress` also gets the review of the moves done so far.
    pub fn review_in_stages(
        &self,
        moves: &[(Board, Direction)],
        last: &Board,
        mut progress: impl FnMut(usize, Option<Review>),
        cancel: &AtomicBool,
    ) -> Result<Review, EngineError> {
        let boards: Vec<Board> = moves.iter().map(|&(board, _)| board).chain([*last]).collect();
        let mut values = Vec::with_capacity(boards.len());
        let mut next_stage = FIRST_STAGE;
        for batch in boards.chunks(BOARDS_A_REPORT) {
            values.extend(self.value_on_two_threads(batch, cancel)?);
            let is_stage = (next_stage..boards.len()).contains(&values.len());
            if is_stage {
                // Ever further apart, so that all the stages together cost little more than the last.
                next_stage = values.len() * 3 / 2;
            }
            let so_far = is_stage.then(|| self.sum_up(moves, &boards, &values)).transpose()?;
            progress(values.len().min(moves.len()), so_far);
        }
        self.sum_up(moves, &boards, &values)
    }

    /// Reviews as many of the moves as there are values for.
    fn sum_up(
        &self,
        moves: &[(Board, Direction)],
        boards: &[Board],
        values: &[Values],
    ) -> Result<Review, EngineError> {
        let reviewed = moves.iter().zip(&boards[1..]).zip(values.windows(2)).map(
            |((&(board, played), next), values)| {
                let verdict = self.verdict(&board, played, values[0])?;
                let expected = values[0].of(played).unwrap_or(0.0) - board.slide(played).gained as f32;
                // Where the engine starts to halve other tiles, its values jump through no luck at all.
                let is_comparable = gaps_to_close(&board) == gaps_to_close(next);
                let got = if is_comparable { best_points(values[1]) } else { expected };
                let luck = (got - expected) / self.stake(expected.max(got));
                let was_due =
                    luck <= BAD_LUCK && self.chance_of_as_bad(&board.slide(played).board, next)? > UNLIKELY;
                Ok(ReviewedMove { verdict, luck: if was_due { 0.0 } else { luck } })
            },
        );
        let moves = reviewed.collect::<Result<Vec<_>, _>>()?;
        let most = values.iter().map(|&values| best_points(values)).fold(self.fresh_value, f32::max);
        Ok(Review {
            accuracy: self.accuracy(&moves, values),
            graph: values.iter().map(|&values| best_points(values) / most).collect(),
            moments: moments(&moves),
            moves,
        })
    }

    /// The chance that the new tile on `slid` would leave the game about as poorly placed as `dealt`, or worse.
    fn chance_of_as_bad(&self, slid: &Board, dealt: &Board) -> Result<f32, EngineError> {
        let worth =
            |board: &Board| self.engine.values(board, QUICK, &AtomicBool::new(false)).map(best_points);
        let (four, got, mut chance) = (self.engine.chance_of_four(), worth(dealt)?, 0.0);
        for cell in slid.empty_cells() {
            for (is_four, share) in [(false, 1.0 - four), (true, four)] {
                let other = slid.with_tile(NewTile { cell: cell as u8, is_four }).unwrap_or(*slid);
                chance += if worth(&other)? <= got + FELT_LOSS * self.stake(got) { share } else { 0.0 };
            }
        }
        Ok(chance / slid.empty_cells().count().max(1) as f32)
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
            worst += values
                .legal()
                .map(|(_, points)| cost(self.loss(values, points)))
                .fold(LEAST_WORST_COST, f32::max);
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
