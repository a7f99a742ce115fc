//! The hands of any way to play 24, move by move.

use std::collections::VecDeque;

use super::coaching::Debrief;
use super::dealt::{Deals, DealtHand, HandOutcome, walk_hands};
use super::drill::MissedHand;
use super::hand::{self, Hand};
use super::rated::Rated;
use crate::play::*;

/// Rated puzzles and practice go on for ever, so a replay has only their latest.
const MOST_HANDS_REPLAYED: usize = 50;
const MOST_FRAMES_A_HAND: usize = 60;

#[derive(Serialize, TS)]
pub(crate) struct ReplayedHand {
    /// As dealt, and after each thing that the player did.
    frames: Vec<hand::HandView>,
    outcome: HandOutcome,
    used_ms: Option<u32>,
    /// In a race, the player who took it.
    racer: Option<usize>,
    /// The settings of a match that plays this hand again, if one can.
    again: Option<MissedHand>,
}

struct Played {
    number: u32,
    frames: Vec<Hand>,
    ending: Option<(HandOutcome, Option<u32>)>,
    racer: Option<usize>,
}

/// The hands that are over. The one in play stays secret.
pub(crate) struct Hands(Vec<Played>);

impl<G: Deals> Reviewed for G {
    type Review = Hands;

    fn review(log: &Log) -> Result<Hands> {
        let mut hands = VecDeque::<Played>::new();
        // Where the endless rated game has branches, the hands before the parting belong to another.
        let (shared, mut shared_hand) = (log.shared.filter(|_| G::ID == Rated::ID).unwrap_or(0), None);
        walk_hands::<G>(log, |place, DealtHand { number, hand, outcome, used_ms, racer, .. }| {
            if place.entry < shared && outcome.is_some() {
                shared_hand = Some(number);
            }
            if shared_hand == Some(number) {
                return hands.clear();
            }
            if hands.back().is_none_or(|played| played.number != number) {
                keep_latest_ended(&mut hands);
                hands.push_back(Played { number, frames: Vec::new(), ending: None, racer: None });
            }
            let Some(played) = hands.back_mut() else { return };
            (played.ending, played.racer) = (outcome.map(|outcome| (outcome, used_ms)), racer);
            // The last merge and the answer that it makes are one thing to a player.
            let is_same_move =
                |last: &Hand| last == hand || (hand.answer().is_some() && last.is_merged_as(hand));
            if played.frames.len() == MOST_FRAMES_A_HAND || played.frames.last().is_some_and(is_same_move) {
                played.frames.pop();
            }
            played.frames.push(hand.clone());
        })?;
        keep_latest_ended(&mut hands);
        Ok(Hands(hands.into()))
    }
}

fn keep_latest_ended(hands: &mut VecDeque<Played>) {
    hands.retain(|played| played.ending.is_some());
    hands.drain(..hands.len().saturating_sub(MOST_HANDS_REPLAYED));
}

impl Review for Hands {
    type Replay = Vec<ReplayedHand>;
    type Verdicts = Vec<Debrief>;
    type Advice = ();

    fn replay(&self) -> Result<Vec<ReplayedHand>> {
        let view = |played: &Played| {
            let (outcome, used_ms) = played.ending?;
            let again = MissedHand::of(played.frames.last()?);
            let frames = played.frames.iter().map(Hand::view).collect();
            Some(ReplayedHand { frames, outcome, used_ms, racer: played.racer, again })
        };
        if self.0.is_empty() {
            return Err(Error::NoMoves);
        }
        Ok(self.0.iter().filter_map(view).collect())
    }

    fn judge(&self, _: &mut OnProgress<Vec<Debrief>>, _cancelled: &AtomicBool) -> Result<Vec<Debrief>> {
        Ok(self.0.iter().filter_map(|played| played.frames.last()).map(Hand::debrief).collect())
    }
}
