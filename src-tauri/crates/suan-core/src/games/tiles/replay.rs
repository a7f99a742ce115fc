//! A game of 2048 looked back at: for its review, and for what can be learnt from it.

use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, to_value};
use ts_rs::TS;
use twenty48::{Board, Coach, Direction, EngineError, Grade, Review};

use super::{drill::Blunder, setup::position_name};
use crate::{
    Error, Result,
    games::drill::Problem,
    play::{Finding, Place, Progress, Replay, Went},
};

/// Fewer moves say too little about a player.
const LEAST_MOVES_MEASURED: usize = 20;
/// Autoplay can add a hundred thousand moves, none of them the player's.
const MOST_HELPED_MOVES_STUDIED: usize = 2_000;
const MOST_BLUNDERS_KEPT: usize = 2;
/// On larger boards the coach's verdicts are too rough to learn from.
const LARGEST_SIDE_STUDIED: usize = 4;

#[derive(Serialize, TS)]
#[ts(rename = "TilesReplay")]
pub(crate) struct View {
    side: usize,
    four_in: u32,
    /// Before each move, and after the last.
    positions: Vec<Position>,
}

#[derive(Serialize, TS)]
#[ts(rename = "TilesPosition")]
pub(crate) struct Position {
    tiles: Vec<u64>,
    score: u64,
    played: Option<Direction>,
}

pub(super) struct Played {
    pub four_in: u32,
    pub moves: Vec<(Board, Direction)>,
    pub last: Board,
    pub first_score: u64,
}

impl Played {
    /// The accuracy of the moves before any help, and the gravest blunders. `None` if cancelled.
    pub fn study(
        &self,
        helped_from: Option<usize>,
        place: Place,
        cancelled: &AtomicBool,
    ) -> Option<Vec<Finding>> {
        if self.last.side() > LARGEST_SIDE_STUDIED || self.moves.is_empty() {
            return Some(Vec::new());
        }
        let own = helped_from.unwrap_or(self.moves.len());
        let end = self.moves.len().min(own + MOST_HELPED_MOVES_STUDIED);
        let coach = self.coach().ok()?;
        let review = |from: usize, to: usize| {
            coach.review(&self.moves[from..to], &self.board_at(to), |_| {}, cancelled).ok()
        };
        let (unhelped, helped) = (review(0, own)?, review(own, end)?);
        let blunders = blunders_in(&unhelped, 0).chain(blunders_in(&helped, own));
        let gravest =
            blunders.sorted_by(|a, b| b.1.total_cmp(&a.1)).take(MOST_BLUNDERS_KEPT).map(|(index, _)| {
                let (board, played) = self.moves[index];
                let blunder = Blunder { board: Some(board), four_in: self.four_in, played };
                Finding::attempt(place, Blunder::KIND, blunder, Went::Missed)
            });
        let topic = format!("accuracy2048.{0}x{0}", self.last.side());
        let accuracy =
            (own >= LEAST_MOVES_MEASURED).then(|| Finding::measure(place, topic, unhelped.accuracy));
        Some(gravest.chain(accuracy).collect())
    }

    fn board_at(&self, index: usize) -> Board {
        self.moves.get(index).map_or(self.last, |&(board, _)| board)
    }

    fn coach(&self) -> Result<Coach> {
        Coach::new(self.last.side(), self.four_in).map_err(refusal)
    }
}

/// Each with its index in the game, and its loss.
fn blunders_in(review: &Review, first: usize) -> impl Iterator<Item = (usize, f32)> {
    review.moments.iter().filter_map(move |moment| {
        let verdict = &review.moves[moment.index].verdict;
        (verdict.grade == Grade::Blunder).then_some((first + moment.index, verdict.loss))
    })
}

impl Replay for Played {
    fn view(&self) -> Result<Value> {
        let moves = self.moves.iter().map(|&(board, direction)| (board, Some(direction)));
        let positions = moves.chain([(self.last, None)]).scan(self.first_score, |score, (board, played)| {
            let position = Position { tiles: board.tiles().collect(), score: *score, played };
            *score += played.map_or(0, |direction| board.slide(direction).gained);
            Some(position)
        });
        Ok(to_value(View { side: self.last.side(), four_in: self.four_in, positions: positions.collect() })?)
    }

    /// Other games pass through a live position only at their start, or if they are the same challenge.
    fn asks_about(&self) -> Vec<String> {
        vec![position_name(&self.last)]
    }

    fn analyse(&self, progress: &mut Progress, cancelled: &AtomicBool) -> Result<Value> {
        let report =
            |done, so_far: Option<Review>| progress(done, so_far.and_then(|review| to_value(review).ok()));
        let review = self.coach()?.review_in_stages(&self.moves, &self.last, report, cancelled);
        Ok(to_value(review.map_err(refusal)?)?)
    }

    /// Null where the game is over.
    fn advise(&self, index: usize, cancelled: &AtomicBool) -> Result<Value> {
        Ok(to_value(self.coach()?.advise(&self.board_at(index), cancelled).map_err(refusal)?)?)
    }
}

fn refusal(error: EngineError) -> Error {
    if error == EngineError::Cancelled { Error::NotNow } else { Error::unexpected(error) }
}
