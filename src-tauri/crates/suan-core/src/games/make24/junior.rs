//! Hands for beginners, each with a small target of its own.

use make24::{Puzzle, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;

const LARGEST_SMALL_TARGET: i64 = 20;

/// A number up to 20 that these cards make in whole steps, if there is one.
pub(super) fn small_target(cards: Vec<u32>, sums_only: bool, chance: &mut impl Rng) -> Option<i64> {
    let makes = |target: &i64| {
        Puzzle::new(cards.clone(), Rules { target: *target, whole: true, sums_only })
            .is_ok_and(|puzzle| puzzle.is_solvable())
    };
    Vec::from_iter((1..=LARGEST_SMALL_TARGET).filter(makes)).choose(chance).copied()
}
