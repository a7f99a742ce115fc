//! What every way to play 24 tells of the hand in play, so that its replay and its notes are written once.

use super::hand::Hand;
use crate::play::*;

pub(crate) trait Deals: Game {
    fn dealt_hand(&self) -> Option<DealtHand<'_>>;
}

/// Shows `visit` the hand after each step. A hand that was in play when help was accepted is not solved alone.
pub(super) fn walk_hands<G: Deals>(
    log: &Log,
    mut visit: impl FnMut(Place, DealtHand),
) -> Result<(), Mismatch> {
    let mut helped_hand = None;
    log.walk_with_help::<G>(|place, game, is_helped| {
        let Some(mut dealt) = game.dealt_hand() else { return };
        if !is_helped {
            helped_hand = dealt.outcome.is_none().then_some(dealt.number);
        } else if helped_hand == Some(dealt.number) && dealt.outcome == Some(HandOutcome::Solved) {
            dealt.outcome = Some(HandOutcome::Hinted);
        }
        visit(place, dealt);
    })
    .map(drop)
}

pub(crate) struct DealtHand<'a> {
    /// Differs from hand to hand.
    pub number: u32,
    pub hand: &'a Hand,
    /// `None` while the hand is in play.
    pub outcome: Option<HandOutcome>,
    /// Against a clock that never paused.
    pub used_ms: Option<u32>,
    /// The player's, once this hand is judged, which a hint or a miss does before it ends.
    pub rating: Option<f64>,
    /// In a race, the player who took the hand.
    pub racer: Option<usize>,
}

impl<'a> DealtHand<'a> {
    pub fn untimed(number: u32, hand: &'a Hand, outcome: Option<HandOutcome>) -> Self {
        Self { number, hand, outcome, used_ms: None, rating: None, racer: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HandOutcome {
    Solved,
    Hinted,
    Missed,
    /// The time ran out with nobody there.
    Unseen,
}

impl HandOutcome {
    pub(super) fn of_solved(hand: &Hand) -> Self {
        if hand.deepest_hint() > 0 { Self::Hinted } else { Self::Solved }
    }
}

/// How the hands of a match have gone.
#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
pub(crate) struct HandCount {
    pub hands: u32,
    /// With no hint.
    pub solved: u32,
    pub hinted: u32,
}

impl HandCount {
    pub fn add(&mut self, outcome: HandOutcome) {
        self.hands += 1;
        self.solved += u32::from(outcome == HandOutcome::Solved);
        self.hinted += u32::from(outcome == HandOutcome::Hinted);
    }

    /// `None` if no hand has ended since.
    pub fn since(self, earlier: Self) -> Option<Self> {
        (self.hands > earlier.hands).then(|| Self {
            hands: self.hands - earlier.hands,
            solved: self.solved - earlier.solved,
            hinted: self.hinted - earlier.hinted,
        })
    }
}
