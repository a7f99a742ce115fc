use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

const CARD_COUNTS: RangeInclusive<usize> = 2..=7;
const LARGEST_CARD: u32 = 1_000_000_000;
/// One step at most doubles the product of its operands' largest terms, so under this limit
/// every numerator and denominator stays below 2⁶ × 10³⁰, well inside an `i128`.
const LARGEST_PRODUCT: u128 = 10u128.pow(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub target: i64,
    /// No fraction and no negative number along the way.
    pub whole: bool,
    /// Only + and −.
    #[serde(default)]
    pub sums_only: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { target: 24, whole: false, sums_only: false }
    }
}

/// Card values and the rules to play them by, within the limits of exact arithmetic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    cards: Vec<u32>,
    rules: Rules,
}

/// A saved puzzle meets the same limits as a new one.
#[derive(Deserialize)]
struct Unchecked {
    cards: Vec<u32>,
    rules: Rules,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = PuzzleError;

    fn try_from(Unchecked { cards, rules }: Unchecked) -> Result<Self, PuzzleError> {
        Self::new(cards, rules)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("a hand has 2 to 7 cards, not {0}")]
    CardCount(usize),
    #[error("{0:?} is not a card: use a whole number from 1 to {LARGEST_CARD}, or A, T, J, Q or K")]
    NotACard(String),
    #[error("these cards are too large to work out exactly: their product may be at most 10^30")]
    TooLarge,
}

impl Puzzle {
    pub fn new(cards: Vec<u32>, rules: Rules) -> Result<Self, PuzzleError> {
        if !CARD_COUNTS.contains(&cards.len()) {
            return Err(PuzzleError::CardCount(cards.len()));
        }
        if let Some(card) = cards.iter().find(|card| !(1..=LARGEST_CARD).contains(card)) {
            return Err(PuzzleError::NotACard(card.to_string()));
        }
        let product = cards.iter().fold(1u128, |product, &card| product.saturating_mul(card.into()));
        if product > LARGEST_PRODUCT {
            return Err(PuzzleError::TooLarge);
        }
        Ok(Self { cards, rules })
    }

    pub fn cards(&self) -> &[u32] {
        &self.cards
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }
}
