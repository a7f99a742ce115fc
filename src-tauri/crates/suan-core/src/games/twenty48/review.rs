//! A game of 2048 looked back at: for its review, and for what can be learnt from it.

use itertools::Itertools;
use twenty48::{Advice, Board, Coach, Direction, EngineError, Grade, Review as Verdicts};

use super::drill::Blunder;
use super::setup::Setup;
use super::step::Step;
use super::{ACCURACY, SCORE, Twenty48, topic};
use crate::games::drill::Problem;
use crate::play::*;

/// Fewer moves say too little about a player.
const LEAST_MOVES_MEASURED: usize = 20;
/// Autoplay can add a hundred thousand moves, none of them the player's.
const MOST_HELPED_MOVES_ANALYSED: usize = 2_000;
const MOST_BLUNDERS_KEPT: usize = 2;
/// On larger boards the coach's verdicts are too rough to learn from.
const LARGEST_SIDE_ANALYSED: usize = 4;

#[derive(Serialize, TS)]
pub(crate) struct Twenty48Replay {
    side: usize,
    four_in: u32,
    /// Before each move, and after the last.
    positions: Vec<Twenty48Frame>,
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48Frame {
    tiles: Vec<u64>,
    score: u64,
    played: Option<Direction>,
}

pub(crate) struct Played {
    pub four_in: u32,
    pub moves: Vec<(Board, Direction)>,
    pub last: Board,
    pub first_score: u64,
}

impl<S: Setup> Reviewed for Twenty48<S> {
    type Review = Played;

    fn review(log: &Log) -> Result<Played> {
        Ok(Played::of(&log.line::<Self>()?))
    }
}

impl<S: Setup> Measured for Twenty48<S> {
    fn notes(log: &Log, _from: u32) -> Result<Vec<Finding>, Mismatch> {
        let Line { moves, end, helped_from } = log.line::<Self>()?;
        let own = helped_from.and_then(|index| moves.get(index)).map_or(&end, |(game, _)| game);
        let topic = topic(SCORE, end.board.side());
        Ok(Vec::from_iter((own.score > 0).then(|| Finding::measure(log.end(), topic, own.score as f64))))
    }
}

impl<S: Setup> Analysed for Twenty48<S> {
    fn analyse(log: &Log, cancelled: &AtomicBool) -> Option<Vec<Finding>> {
        let line = log.line::<Self>().ok()?;
        Played::of(&line).findings(line.helped_from, log.end(), cancelled)
    }
}

impl Played {
    fn of<S: Setup>(Line { moves, end, .. }: &Line<Twenty48<S>>) -> Self {
        let slide = |(game, step): &(Twenty48<S>, Step)| match *step {
            Step::Slide(direction, _) => Some((game.board, direction)),
            _ => None,
        };
        let first_score = moves.first().map_or(end.score, |(game, _)| game.score);
        let moves = moves.iter().filter_map(slide).collect();
        Self { four_in: end.settings.four_in(), moves, last: end.board, first_score }
    }

    /// The accuracy of the moves before any help, and the gravest blunders. `None` if cancelled.
    fn findings(
        &self,
        helped_from: Option<usize>,
        place: Place,
        cancelled: &AtomicBool,
    ) -> Option<Vec<Finding>> {
        if self.last.side() > LARGEST_SIDE_ANALYSED || self.moves.is_empty() {
            return Some(Vec::new());
        }
        let own = helped_from.unwrap_or(self.moves.len());
        let end = self.moves.len().min(own + MOST_HELPED_MOVES_ANALYSED);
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
                Finding::attempt(place, Blunder::ID, blunder, Recall::Missed)
            });
        let topic = topic(ACCURACY, self.last.side());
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
fn blunders_in(review: &Verdicts, first: usize) -> impl Iterator<Item = (usize, f32)> {
    review.moments.iter().filter_map(move |moment| {
        let verdict = &review.moves[moment.index].verdict;
        (verdict.grade == Grade::Blunder).then_some((first + moment.index, verdict.loss))
    })
}

impl Review for Played {
    type Replay = Twenty48Replay;
    type Analysis = Verdicts;
    /// `None` where the game is over.
    type Advice = Option<Advice>;

    fn replay(&self) -> Result<Twenty48Replay> {
        let moves = self.moves.iter().map(|&(board, direction)| (board, Some(direction)));
        let positions = moves.chain([(self.last, None)]).scan(self.first_score, |score, (board, played)| {
            let position = Twenty48Frame { tiles: board.tiles().collect(), score: *score, played };
            *score += played.map_or(0, |direction| board.slide(direction).gained);
            Some(position)
        });
        Ok(Twenty48Replay { side: self.last.side(), four_in: self.four_in, positions: positions.collect() })
    }

    fn analyse(&self, progress: &mut OnProgress<Verdicts>, cancelled: &AtomicBool) -> Result<Verdicts> {
        self.coach()?.review_in_stages(&self.moves, &self.last, progress, cancelled).map_err(refusal)
    }

    fn advise(&self, index: usize, cancelled: &AtomicBool) -> Result<Option<Advice>> {
        self.coach()?.advise(&self.board_at(index), cancelled).map_err(refusal)
    }
}

fn refusal(error: EngineError) -> Error {
    if error == EngineError::Cancelled { Error::Cancelled } else { Error::unexpected(error) }
}
