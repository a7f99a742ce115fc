//! What every way to play 24 tells of the hand in play, so that its replay and its notes are written once.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::hand::Hand;
use crate::play::{Game, Log, Mismatch, Place};

pub(super) trait Dealer: Game {
    fn on_felt(&self) -> Option<OnFelt<'_>>;
}

/// Shows `visit` the felt after each step. A hand that was in play when help was accepted is not solved alone.
pub(super) fn walk_hands<G: Dealer>(log: &Log, mut visit: impl FnMut(Place, OnFelt)) -> Result<(), Mismatch> {
    let mut helped_hand = None;
    log.walk_with_help::<G>(|place, game, is_helped| {
        let Some(mut felt) = game.on_felt() else { return };
        if !is_helped {
            helped_hand = felt.outcome.is_none().then_some(felt.number);
        } else if helped_hand == Some(felt.number) && felt.outcome == Some(Outcome::Solved) {
            felt.outcome = Some(Outcome::Hinted);
        }
        visit(place, felt);
    })
    .map(drop)
}

pub(super) struct OnFelt<'a> {
    /// Differs from hand to hand.
    pub number: u32,
    pub hand: &'a Hand,
    /// `None` while the hand is in play.
    pub outcome: Option<Outcome>,
    /// Against a clock that never paused.
    pub used_ms: Option<u32>,
    /// The player's, once this hand is judged, which a hint or a miss does before it ends.
    pub rating: Option<f64>,
    /// In a race, the player who took the hand.
    pub racer: Option<usize>,
}

impl<'a> OnFelt<'a> {
    pub fn untimed(number: u32, hand: &'a Hand, outcome: Option<Outcome>) -> Self {
        Self { number, hand, outcome, used_ms: None, rating: None, racer: None }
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

/// How the hands of a match have gone.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Count {
    pub hands: u32,
    /// With no hint.
    pub solved: u32,
    pub hinted: u32,
}

impl Count {
    pub fn add(&mut self, outcome: Outcome) {
        self.hands += 1;
        self.solved += u32::from(outcome == Outcome::Solved);
        self.hinted += u32::from(outcome == Outcome::Hinted);
    }

    pub fn since(self, earlier: Self) -> Self {
        Self {
            hands: self.hands - earlier.hands,
            solved: self.solved - earlier.solved,
            hinted: self.hinted - earlier.hinted,
        }
    }

    /// Null until a hand has ended.
    pub fn summary(self) -> Value {
        if self.hands == 0 { Value::Null } else { json!(self) }
    }
}
