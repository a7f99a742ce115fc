//! What every way to play 24 tells of the hand in play, so that its replay and its notes are written once.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::hand::Hand;
use crate::play::Game;

pub(super) trait Dealer: Game {
    fn on_felt(&self) -> Option<OnFelt<'_>>;
}

pub(super) struct OnFelt<'a> {
    /// Differs from hand to hand.
    pub number: u32,
    pub hand: &'a Hand,
    /// `None` while the hand is in play.
    pub outcome: Option<Outcome>,
    /// Against a clock that never paused.
    pub used_ms: Option<u32>,
    /// The player's, after this hand.
    pub rating: Option<f64>,
}

impl<'a> OnFelt<'a> {
    pub fn untimed(number: u32, hand: &'a Hand, outcome: Option<Outcome>) -> Self {
        Self { number, hand, outcome, used_ms: None, rating: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HandOutcome")]
pub(crate) enum Outcome {
    Solved,
    Hinted,
    Missed,
    /// The time ran out with nobody there.
    Unseen,
}

impl Outcome {
    pub(super) fn of_solved(hand: &Hand) -> Self {
        if hand.deepest_hint() > 0 { Self::Hinted } else { Self::Solved }
    }
}
