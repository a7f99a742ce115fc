//! The hands that suit a player's rating.

use std::collections::VecDeque;

use itertools::Itertools;
use rand::{Rng, RngExt};
use rating::{PUZZLES_BEFORE_A_REPEAT, Rating};
use serde::Serialize;

use crate::solvable_hands;

#[derive(Clone, Debug, PartialEq)]
pub struct RatedHand {
    /// In rising order.
    pub cards: Vec<u32>,
    pub rating: f64,
}

impl RatedHand {
    /// Adds this hand to those that may not come again yet.
    pub fn remember(&self, recent: &mut VecDeque<Vec<u32>>) {
        recent.push_front(self.cards.clone());
        recent.truncate(PUZZLES_BEFORE_A_REPEAT);
    }

    /// One of the hands nearest this player's level that are not `recent`.
    pub fn pick(player: Rating, recent: &VecDeque<Vec<u32>>, chance: &mut impl Rng) -> Option<Self> {
        let hands = solvable_hands();
        let is_fresh = |rank: usize| !recent.iter().any(|seen| seen == hands[rank].0.cards());
        let (rank, rating) = player.pick(hands.len(), is_fresh, chance)?;
        Some(Self { cards: hands[rank].0.cards().to_vec(), rating })
    }
}

/// How simulated players of one strength fared.
#[derive(Debug, Serialize)]
pub struct Settling {
    pub strength: f64,
    /// The median distance of the rating from the strength after 10, 30 and 100 hands.
    pub errors: [f64; 3],
    /// The share solved of hands 31 to 100.
    pub solved: f64,
}

/// Plays 100 hands for each of `players`, who solve with the chance that Elo's curve gives their `strength`.
pub fn simulate_ratings(strength: f64, players: usize, chance: &mut impl Rng) -> Settling {
    let (mut errors, mut solved) = (vec![Vec::new(); 100], 0);
    for _ in 0..players {
        let (mut rating, mut recent) = (Rating::default(), VecDeque::new());
        for (played, errors) in errors.iter_mut().enumerate() {
            let Some(hand) = RatedHand::pick(rating, &recent, chance) else { break };
            let solves = chance.random_bool(1.0 / (1.0 + 10f64.powf((hand.rating - strength) / 400.0)));
            hand.remember(&mut recent);
            rating = rating.after(hand.rating, solves);
            errors.push((rating.value - strength).abs());
            solved += usize::from(solves && played >= 30);
        }
    }
    let median = |hands: usize| errors[hands - 1].iter().copied().sorted_by(f64::total_cmp).nth(players / 2);
    let errors = [10, 30, 100].map(|hands| median(hands).unwrap_or(f64::NAN));
    Settling { strength, errors, solved: solved as f64 / (70 * players) as f64 }
}
