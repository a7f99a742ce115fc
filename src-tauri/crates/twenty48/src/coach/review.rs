//! A whole game, looked at again.

use std::{
    ops::Range,
    panic::resume_unwind,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use serde::Serialize;
use ts_rs::TS;

use super::{Coach, Grade, QUICK, Side, Verdict};
use crate::{
    Board, Direction, Effort, EngineError, NewTile, Record, Values,
    person::{Habits, Outlook},
};

const MOVES_A_REPORT: usize = 128;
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
    /// From 0 to 100, which is the best move every time. `None` if the player made no move.
    pub accuracy: Option<f32>,
    /// `None` for a move that the coach played.
    pub moves: Vec<Option<ReviewedMove>>,
    /// The few that mattered, in the order of play.
    pub moments: Vec<Moment>,
    /// Always of the whole game.
    pub habits: Habits,
    /// Before each move, and after the last.
    pub outlook: Vec<Outlook>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48ReviewedMove")]
pub struct ReviewedMove {
    pub verdict: Verdict,
    /// After the better move and after the played one. `None` for a fine move.
    pub sides: Option<[Side; 2]>,
    /// From -1 to 1: how much better the new tile was than the average one, on the scale of a loss.
    /// It is 0 for a bad tile that was likely. It plays no part in the verdict or the accuracy.
    pub luck: f32,
    #[serde(skip)]
    worst_loss: f32,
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
    /// Reviews a game. `progress` hears on the caller's thread how many moves are done, and now and
    /// then gets the review of those moves.
    pub fn review(
        &self,
        game: &Record,
        mut progress: impl FnMut(usize, Option<Review>),
        cancel: &AtomicBool,
    ) -> Result<Review, EngineError> {
        let (habits, outlook) = (Habits::of(game), Outlook::through(game, self.engine.four_in())?);
        let sum_up = |moves: Vec<Option<ReviewedMove>>| Review {
            accuracy: accuracy(&moves),
            moments: moments(&moves),
            habits: habits.clone(),
            outlook: outlook[..=moves.len()].to_vec(),
            moves,
        };
        let (count, mut moves, mut next_stage) = (game.moves.len(), Vec::new(), FIRST_STAGE);
        for start in (0..count).step_by(MOVES_A_REPORT) {
            moves.extend(self.review_moves(game, start..count.min(start + MOVES_A_REPORT), cancel)?);
            let is_stage = (next_stage..count).contains(&moves.len());
            if is_stage {
                // Ever further apart, so that all the stages together cost little more than the last.
                next_stage = moves.len() * 3 / 2;
            }
            progress(moves.len(), is_stage.then(|| sum_up(moves.clone())));
        }
        Ok(sum_up(moves))
    }

    fn review_moves(
        &self,
        game: &Record,
        range: Range<usize>,
        cancel: &AtomicBool,
    ) -> Result<Vec<Option<ReviewedMove>>, EngineError> {
        let engine = self.engine.on_one_thread();
        // A move's luck shows in the values of the board after it.
        let values = on_two_threads(range.start..range.end + 1, |index| {
            let is_needed = game.is_own(index) || (index > range.start && game.is_own(index - 1));
            is_needed.then(|| engine.values(&game.board_at(index), Effort::Hint, cancel)).transpose()
        })?;
        on_two_threads(range.clone(), |index| match values[index - range.start..] {
            _ if cancel.load(Relaxed) => Err(EngineError::Cancelled),
            [Some(before), Some(after), ..] if game.is_own(index) => {
                self.review_move(game.moves[index], &game.board_at(index + 1), [before, after]).map(Some)
            }
            _ => Ok(None),
        })
    }

    fn review_move(
        &self,
        (board, played): (Board, Direction),
        next: &Board,
        [before, after]: [Values; 2],
    ) -> Result<ReviewedMove, EngineError> {
        let (verdict, slide) = (self.verdict(&board, played, before)?, board.slide(played));
        let expected = before.after(played, slide.gained);
        // Where the engine starts to value boards another way, its values jump through no luck at all.
        let got =
            if before.basis == after.basis || !next.can_move() { after.best_points() } else { expected };
        let luck = (got - expected) / self.stake(expected.max(got));
        let was_due = luck <= BAD_LUCK && self.chance_of_as_bad(&slide.board, next)? > UNLIKELY;
        Ok(ReviewedMove {
            sides: verdict.sides(&board, played),
            verdict,
            luck: if was_due { 0.0 } else { luck },
            worst_loss: before.legal().map(|(_, points)| self.loss(before, points)).fold(0.0, f32::max),
        })
    }

    /// The chance that the new tile on `slid` would leave the game about as poorly placed as `dealt`, or worse.
    fn chance_of_as_bad(&self, slid: &Board, dealt: &Board) -> Result<f32, EngineError> {
        let worth = |board: &Board| {
            self.engine.values(board, QUICK, &AtomicBool::new(false)).map(Values::best_points)
        };
        let (four, got, mut chance) = (self.engine.chance_of_four(), worth(dealt)?, 0.0);
        for cell in slid.empty_cells() {
            for (is_four, share) in [(false, 1.0 - four), (true, four)] {
                let other = slid.with_tile(NewTile { cell: cell as u8, is_four }).unwrap_or(*slid);
                chance += if worth(&other)? <= got + FELT_LOSS * self.stake(got) { share } else { 0.0 };
            }
        }
        Ok(chance / slid.empty_cells().count().max(1) as f32)
    }
}

/// The threads take turns, because the moves that take long come together.
fn on_two_threads<T: Send>(
    range: Range<usize>,
    work: impl Fn(usize) -> Result<T, EngineError> + Sync,
) -> Result<Vec<T>, EngineError> {
    let half = |skip| range.clone().skip(skip).step_by(2).map(&work).collect::<Result<Vec<T>, _>>();
    let (even, odd) = thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        (half(0), odd.join().unwrap_or_else(|panic| resume_unwind(panic)))
    });
    let mut odd = odd?.into_iter();
    Ok(even?.into_iter().flat_map(|done| [Some(done), odd.next()]).flatten().collect())
}

/// What the player's moves cost, next to what the worst would have. A cost levels off as the loss
/// grows, so that the last few moves of a game do not outweigh all the others.
fn accuracy(moves: &[Option<ReviewedMove>]) -> Option<f32> {
    let cost = |loss: f32| loss / (loss + FELT_LOSS);
    let paid: f32 = moves.iter().flatten().map(|own| cost(own.verdict.loss)).sum();
    let worst: f32 = moves.iter().flatten().map(|own| cost(own.worst_loss).max(LEAST_WORST_COST)).sum();
    (worst > 0.0).then(|| 100.0 * (1.0 - paid / worst))
}

fn moments(moves: &[Option<ReviewedMove>]) -> Vec<Moment> {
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
    moves: &[Option<ReviewedMove>],
    most: usize,
    gravity: impl Fn(&ReviewedMove) -> Option<f32>,
) -> Vec<usize> {
    let mut ranked: Vec<(usize, f32)> = moves
        .iter()
        .enumerate()
        .filter_map(|(index, reviewed)| Some((index, gravity(reviewed.as_ref()?)?)))
        .collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut chosen: Vec<usize> = Vec::new();
    for (index, _) in ranked {
        if chosen.len() < most && chosen.iter().all(|other| other.abs_diff(index) >= MOMENT_SPACING) {
            chosen.push(index);
        }
    }
    chosen
}
