use make24::{Card, Suit};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::play::*;

pub(super) const HAND_SIZE: usize = 4;

/// Up to four ranks as cards, each of its own suit, in an order that gives nothing away.
pub(super) fn dress(ranks: &[u32], chance: &mut impl Rng) -> Vec<Card> {
    let mut suits = Suit::ALL;
    suits.shuffle(chance);
    let mut cards =
        Vec::from_iter(ranks.iter().zip(suits).map(|(&rank, suit)| Card { rank: rank as u8, suit }));
    cards.shuffle(chance);
    cards
}

/// The cards not dealt yet. It has no order to leak: each hand is drawn at random when it is due.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Deck {
    top_rank: u8,
    left: Vec<Card>,
}

impl Deck {
    pub fn new(top_rank: u8) -> Self {
        Self { top_rank, left: Card::deck(top_rank) }
    }

    pub fn len(&self) -> usize {
        self.left.len()
    }

    /// Draws hands with `pick` until `keep` accepts one, which comes last.
    pub fn draw_until(
        &self,
        mut pick: impl FnMut(&[Card]) -> Vec<Card>,
        keep: impl Fn(&[Card]) -> bool,
    ) -> Vec<Vec<Card>> {
        let (mut deck, mut hands) = (self.clone(), Vec::<Vec<Card>>::new());
        while !hands.last().is_some_and(|hand| keep(hand)) {
            deck.refill_if_empty();
            let hand = pick(&deck.left);
            deck.left.retain(|card| !hand.contains(card));
            hands.push(hand);
        }
        hands
    }

    /// Takes a drawn hand out. True if the deck had to be reshuffled for it.
    pub fn remove(&mut self, hand: &[Card]) -> Result<bool, Mismatch> {
        let reshuffled = self.refill_if_empty();
        let before = self.len();
        self.left.retain(|card| !hand.contains(card));
        let was_there = before - self.len() == HAND_SIZE && hand.len() == HAND_SIZE;
        was_there.then_some(reshuffled).ok_or(Mismatch)
    }

    fn refill_if_empty(&mut self) -> bool {
        let empty = self.left.is_empty();
        if empty {
            *self = Self::new(self.top_rank);
        }
        empty
    }
}
