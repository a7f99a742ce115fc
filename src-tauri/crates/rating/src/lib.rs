//! A player's Glicko-2 rating at any game's puzzles, and the puzzles that suit it.

use itertools::Itertools;
use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

/// Puzzles are spread evenly between these by difficulty, so that every player has plenty.
const EASIEST: f64 = 400.0;
const HARDEST: f64 = 2200.0;
const PUZZLE_DEVIATION: f64 = 50.0;
/// A puzzle this far below a player is solved three times in four: 400 × log₁₀ 3.
const THREE_IN_FOUR: f64 = 191.0;
/// While the deviation is above this, puzzles are picked at even odds, which tell the most.
const PROVISIONAL_DEVIATION: f64 = 140.0;
const PUZZLES_TO_PICK_FROM: usize = 12;
pub const PUZZLES_BEFORE_A_REPEAT: usize = 200;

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

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    pub fn after(self, puzzle_rating: f64, solved: bool) -> Self {
        let player =
            Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility };
        let puzzle =
            Glicko2Rating { rating: puzzle_rating, deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (player, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        Self { value: player.rating, deviation: player.deviation, volatility: player.volatility }
    }

    /// Of `count` puzzles, easiest first, the place and the rating of a fresh one near this player's level.
    pub fn pick(
        self,
        count: usize,
        is_fresh: impl Fn(usize) -> bool,
        chance: &mut impl Rng,
    ) -> Option<(usize, f64)> {
        let wanted = self.value - if self.is_provisional() { 0.0 } else { THREE_IN_FOUR };
        let spacing = (HARDEST - EASIEST) / count.saturating_sub(1).max(1) as f64;
        let distance = |rating: f64| (rating - wanted).abs();
        let nearest = (0..count)
            .map(|rank| (rank, EASIEST + spacing * rank as f64))
            .sorted_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
            .filter(|&(rank, _)| is_fresh(rank))
            .take(PUZZLES_TO_PICK_FROM)
            .collect_vec();
        nearest.choose(chance).copied()
    }
}
