use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];
}

/// A playing card. Ranks run from 1, the ace, to 13, the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Card {
    pub rank: u8,
    pub suit: Suit,
}

impl Card {
    pub const KING: u8 = 13;

    /// All four suits of every rank up to `top_rank`.
    pub fn deck(top_rank: u8) -> Vec<Self> {
        (1..=top_rank).flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit })).collect()
    }

    pub fn value(self, ace_high: bool) -> u32 {
        if ace_high && self.rank == 1 { 14 } else { self.rank.into() }
    }
}
