//! The runs that can be dealt: an ordinary one, the day's, and a code's.

use make24::{Card, Rules};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use ts_rs::TS;

use crate::{
    games::{
        cards::hand::Hand,
        challenge::{self, CodeRules, Coded, Daily},
    },
    play::Mismatch,
};

pub(crate) trait Dealing: Copy + Default + Serialize + DeserializeOwned + Send + 'static {
    const KIND: &'static str;
    const IS_DAILY: bool = false;
    /// How many count for the score. A challenge ends there.
    const HANDS: u32 = 13;
    const HINTS: u32 = 3;

    /// For young children: cards 1 to 10, whole numbers, three minutes. `None` if this is no run of 24.
    fn is_gentle(self) -> Option<bool>;

    fn challenge(self) -> Option<String> {
        None
    }

    fn limit_ms(self) -> u32 {
        if self.is_gentle() == Some(true) { 180_000 } else { 90_000 }
    }
}

pub(super) fn hand(dealing: impl Dealing, cards: &[Card]) -> Result<Hand, Mismatch> {
    Hand::new(cards, false, Rules { whole: dealing.is_gentle().ok_or(Mismatch)?, ..Rules::default() })
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "QuickSettings")]
pub(crate) struct Ordinary {
    gentle: bool,
}

impl Dealing for Ordinary {
    const KIND: &'static str = "quick24";

    fn is_gentle(self) -> Option<bool> {
        Some(self.gentle)
    }
}

impl Dealing for Daily {
    const KIND: &'static str = "daily24";
    const IS_DAILY: bool = true;
    const HANDS: u32 = 5;
    const HINTS: u32 = 1;

    fn is_gentle(self) -> Option<bool> {
        Some(false)
    }

    fn challenge(self) -> Option<String> {
        Some(challenge::name(Self::KIND, self.day))
    }
}

impl Dealing for Coded {
    const KIND: &'static str = "code24";

    fn is_gentle(self) -> Option<bool> {
        self.code.rules.side().is_none().then_some(self.code.rules == CodeRules::GentleCards)
    }

    fn challenge(self) -> Option<String> {
        Some(challenge::name(Self::KIND, self.code))
    }
}
