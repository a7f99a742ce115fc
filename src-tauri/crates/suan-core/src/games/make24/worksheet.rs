//! A page of hands to print, with its answers.

use itertools::Itertools;
use make24::{Card, Puzzle, Rules, solvable_hands};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::deck::{HAND_SIZE, dress};
use super::junior::small_target;
use crate::play::*;

/// What fits on one page of A4 or Letter with room to write.
const HANDS_A_PAGE: usize = 12;
const ANSWERS_A_HAND: usize = 5;

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(super) struct Worksheet {
    cards: usize,
    highest: u32,
    sums_only: bool,
    /// Each hand has a target of its own, as it does with fewer than four cards.
    small_targets: bool,
    /// These two are for the usual game: four cards that make 24 with any sign. No stars means any number.
    stars: u8,
    whole: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct Exercise {
    pub cards: Vec<Card>,
    pub target: i64,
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
        let mut chance = rand::rng();
        let fitting = self.fitting_hands(&mut chance);
        let exercise = |hand: &Puzzle| {
            let solutions = hand.solutions();
            Exercise {
                cards: dress(hand.cards(), &mut rand::rng()),
                target: hand.rules().target,
                answers: solutions.iter().take(ANSWERS_A_HAND).map(ToString::to_string).collect(),
                more_answers: solutions.len().saturating_sub(ANSWERS_A_HAND),
            }
        };
        let chosen = (0..fitting.len()).sample(&mut chance, HANDS_A_PAGE);
        let page = Vec::from_iter(chosen.into_iter().sorted().map(|place| exercise(&fitting[place])));
        if page.is_empty() { Err(Error::BadSettings) } else { Ok(page) }
    }
}

impl Default for Worksheet {
    fn default() -> Self {
        Self { cards: HAND_SIZE, highest: 10, sums_only: false, small_targets: false, stars: 0, whole: true }
    }
}

impl Worksheet {
    pub fn is_usual(&self) -> bool {
        self.cards == HAND_SIZE && !self.sums_only && !self.small_targets
    }

    /// Easiest first.
    pub fn fitting_hands(&self, chance: &mut impl Rng) -> Vec<Puzzle> {
        if self.is_usual() { self.usual_hands() } else { self.junior_hands(chance) }
    }

    pub fn rules(&self, target: i64) -> Rules {
        Rules { target, whole: self.whole || !self.is_usual(), sums_only: self.sums_only }
    }

    fn usual_hands(&self) -> Vec<Puzzle> {
        let rules = Rules { whole: self.whole, ..Rules::default() };
        (solvable_hands().iter())
            .filter(|(hand, difficulty)| {
                [0, difficulty.stars].contains(&self.stars)
                    && hand.cards().iter().all(|&card| card <= self.highest)
            })
            .filter_map(|(hand, _)| {
                Puzzle::new(hand.cards().to_vec(), rules).ok().filter(Puzzle::is_solvable)
            })
            .collect()
    }

    /// In whole steps, the smallest cards first.
    fn junior_hands(&self, chance: &mut impl Rng) -> Vec<Puzzle> {
        let Self { cards, sums_only, .. } = *self;
        let hands =
            (1..=self.highest.min(Card::KING.into())).combinations_with_replacement(cards.min(HAND_SIZE));
        let puzzle = |hand: Vec<u32>| {
            let is_small = self.small_targets || cards < HAND_SIZE;
            let target = if is_small {
                small_target(hand.clone(), sums_only, chance)?
            } else {
                Rules::default().target
            };
            Puzzle::new(hand, Rules { target, whole: true, sums_only }).ok().filter(Puzzle::is_solvable)
        };
        hands.sorted_by_key(|hand| hand.iter().sum::<u32>()).filter_map(puzzle).collect()
    }
}
