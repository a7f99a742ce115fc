//! What can be learnt from a game of 2048: figures for Progress, and blunders to practise.

use itertools::Itertools;
use twenty48::{Grade, Record, Review as Verdicts, person::Habit};

use super::drill::Blunder;
use super::review::Played;
use super::setup::Setup;
use super::{ACCURACY, SCORE, Twenty48, topic};
use crate::games::drill::Problem;
use crate::play::*;

/// Fewer moves say too little about a player.
const LEAST_MOVES_MEASURED: usize = 20;
/// Older logs do not mark the coach's moves, and it can add a hundred thousand.
const MOST_HELPED_MOVES_ANALYSED: usize = 2_000;
const MOST_BLUNDERS_KEPT: usize = 2;
/// On larger boards the coach's verdicts are too rough to learn from.
const LARGEST_SIDE_ANALYSED: usize = 4;
/// An idea can matter on hundreds of a game's moves. Counting this many lets Progress span several games.
const MOST_TRIES_A_GAME: usize = 10;

impl<S: Setup> Measured for Twenty48<S> {
    fn notes(log: &Log, _from: u32) -> Result<Vec<Finding>, Mismatch> {
        let Line { moves, end, helped_from } = log.line::<Self>()?;
        let own = helped_from.and_then(|index| moves.get(index)).map_or(&end, |(game, _)| game);
        let topic = topic(SCORE, end.board.side());
        Ok(Vec::from_iter((own.score > 0).then(|| Finding::measure(log.end(), topic, own.score as f64))))
    }
}

impl<S: Setup> Analysed for Twenty48<S> {
    /// The accuracy and the habits of the moves before any help, and the gravest blunders.
    fn analyse(log: &Log, cancelled: &AtomicBool) -> Option<Vec<Finding>> {
        let line = log.line::<Self>().ok()?;
        let (played, place) = (Played::of(&line), log.end());
        let (record, side) = (&played.record, played.record.last.side());
        if side > LARGEST_SIDE_ANALYSED || record.moves.is_empty() {
            return Some(Vec::new());
        }
        let own = line.helped_from.unwrap_or(record.moves.len());
        let parts = [record.part(0..own), record.part(own..own + MOST_HELPED_MOVES_ANALYSED)];
        let coach = played.coach().ok()?;
        let review = |part| coach.review(part, |_, _| {}, cancelled).ok();
        let (unhelped, helped) = (review(&parts[0])?, review(&parts[1])?);

        let blunders = parts
            .iter()
            .zip([&unhelped, &helped])
            .flat_map(|(part, review)| blunders(part, review, played.four_in));
        let gravest = blunders.sorted_by(|a, b| b.1.total_cmp(&a.1)).take(MOST_BLUNDERS_KEPT);
        let mut findings = Vec::from_iter(
            gravest.map(|(blunder, _)| Finding::attempt(place, Blunder::ID, blunder, Recall::Missed)),
        );
        if own >= LEAST_MOVES_MEASURED {
            findings.extend(
                unhelped.accuracy.map(|accuracy| Finding::measure(place, topic(ACCURACY, side), accuracy)),
            );
            findings.extend(unhelped.habits.bars.iter().flat_map(|habit| tries(habit, place)));
        }
        Some(findings)
    }
}

/// Those among the review's moments, each with its loss.
pub(super) fn blunders(record: &Record, review: &Verdicts, four_in: u32) -> Vec<(Blunder, f32)> {
    let blunder = |index: usize| {
        let ((board, played), verdict) = (record.moves[index], &review.moves[index].as_ref()?.verdict);
        (verdict.grade == Grade::Blunder)
            .then_some((Blunder { board: Some(board), four_in, played }, verdict.loss))
    };
    review.moments.iter().filter_map(|moment| blunder(moment.index)).collect()
}

/// A few successes and failures, evenly mixed, in the proportion in which the habit was kept.
fn tries(&Habit { idea, kept, of }: &Habit, place: Place) -> impl Iterator<Item = Finding> {
    let successes = move |tries: usize| (tries * kept + of / 2) / of;
    (0..of.min(MOST_TRIES_A_GAME)).map(move |done| {
        // A place holds one measure of each topic.
        let place = Place { entry: place.entry.saturating_sub(done as u32), ..place };
        Finding::idea(place, idea, successes(done + 1) > successes(done))
    })
}
