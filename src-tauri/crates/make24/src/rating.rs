//! A player's Glicko-2 rating, and the hands that suit it.

use std::collections::VecDeque;

use itertools::Itertools;
use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::solvable_hands;

/// Hands are spread evenly between these by difficulty, so that every player has plenty.
const EASIEST: f64 = 400.0;
const HARDEST: f64 = 2200.0;
const HAND_DEVIATION: f64 = 50.0;
/// A hand this far below a player is solved three times in four: 400 × log₁₀ 3.
const THREE_IN_FOUR: f64 = 191.0;
/// While the deviation is above this, hands are picked at even odds, which tell the most.
const PROVISIONAL_DEVIATION: f64 = 140.0;
const HANDS_BEFORE_A_REPEAT: usize = 200;
const HANDS_TO_PICK_FROM: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub value: f64,
    deviation: f64,
    volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        // Wider than the usual 350, because a small child and a champion both start here.
        Self { value: 1200.0, deviation: 500.0, volatility: 0.06 }
    }
}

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
        recent.truncate(HANDS_BEFORE_A_REPEAT);
    }
}

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    pub fn after(self, hand_rating: f64, solved: bool) -> Self {
        let player =
            Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility };
        let hand = Glicko2Rating { rating: hand_rating, deviation: HAND_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (player, _) = glicko2(&player, &hand, &outcome, &Glicko2Config::new());
        Self { value: player.rating, deviation: player.deviation, volatility: player.volatility }
    }

    /// One of the hands nearest this player's level that are not `recent`.
    pub fn pick(self, recent: &VecDeque<Vec<u32>>, chance: &mut impl Rng) -> Option<RatedHand> {
        let (hands, wanted) =
            (solvable_hands(), self.value - if self.is_provisional() { 0.0 } else { THREE_IN_FOUR });
        let spacing = (HARDEST - EASIEST) / (hands.len() - 1) as f64;
        let distance = |rating: f64| (rating - wanted).abs();
        let nearest = (hands.iter().enumerate())
            .map(|(rank, (puzzle, _))| (puzzle.cards(), EASIEST + spacing * rank as f64))
            .sorted_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
            .filter(|(cards, _)| !recent.iter().any(|seen| seen == cards))
            .take(HANDS_TO_PICK_FROM)
            .collect_vec();
        nearest.choose(chance).map(|&(cards, rating)| RatedHand { cards: cards.to_vec(), rating })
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
            let Some(hand) = rating.pick(&recent, chance) else { break };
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
