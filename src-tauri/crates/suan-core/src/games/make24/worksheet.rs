//! A page of hands to print, with its answers.

use make24::{Card, Puzzle, Rules, solvable_hands};
use rand::seq::IndexedRandom;

use super::deck::dress;
use crate::play::*;

/// What fits on one page of A4 or Letter with room to write.
const HANDS_A_PAGE: usize = 12;
const ANSWERS_A_HAND: usize = 5;

#[derive(Clone, Default, Deserialize, TS)]
pub(super) struct Worksheet {
    stars: u8,
    highest: u32,
    whole: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct Exercise {
    pub cards: Vec<Card>,
    /// The easiest few.
    pub answers: Vec<String>,
    pub more_answers: usize,
}

impl Tool for Worksheet {
    const ID: &'static str = "worksheet24";
    type Question = Self;
    /// Easiest first.
    type Answer = Vec<Exercise>;

    fn ask(&mut self, wanted: Self) -> Result<Vec<Position>> {
        *self = wanted;
        Ok(Vec::new())
    }

    fn answer(&self) -> Result<Vec<Exercise>> {
        let rules = Rules { whole: self.whole, ..Rules::default() };
        let fitting: Vec<(usize, Puzzle)> = (solvable_hands().iter())
            .filter(|(hand, difficulty)| {
                difficulty.stars == self.stars && hand.cards().iter().all(|&card| card <= self.highest)
            })
            .filter_map(|(hand, _)| {
                Puzzle::new(hand.cards().to_vec(), rules).ok().filter(Puzzle::is_solvable)
            })
            .enumerate()
            .collect();
        let mut chance = rand::rng();
        let mut chosen = Vec::from_iter(fitting.sample(&mut chance, HANDS_A_PAGE));
        if chosen.is_empty() {
            return Err(Error::BadSettings);
        }
        chosen.sort_by_key(|(rank, _)| rank);
        let exercise = |(_, hand): &(usize, Puzzle)| {
            let solutions = hand.solutions();
            Exercise {
                cards: dress(hand.cards(), &mut chance),
                answers: solutions.iter().take(ANSWERS_A_HAND).map(ToString::to_string).collect(),
                more_answers: solutions.len().saturating_sub(ANSWERS_A_HAND),
            }
        };
        Ok(chosen.into_iter().map(exercise).collect())
    }
}
