//! The runs that can be dealt: an ordinary one, the day's, and a code's.

use make24::{Card, Rules};

use super::hand::Hand;
use crate::play::*;

/// The rules that a challenge code can stand for. Their numbers are inside every code, so they never change.
pub(crate) const CODES: [(u8, &str); 2] = [(0, "make24"), (GENTLE_CODE, "make24-gentle")];
const GENTLE_CODE: u8 = 1;

pub(crate) trait Dealing: Settings + Copy {
    const ID: &'static str;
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
pub(crate) struct Ordinary {
    pub gentle: bool,
}

impl Dealing for Ordinary {
    const ID: &'static str = "quick24";

    fn is_gentle(self) -> Option<bool> {
        Some(self.gentle)
    }
}

impl Dealing for Daily {
    const ID: &'static str = "daily24";
    const IS_DAILY: bool = true;
    const HANDS: u32 = 5;
    const HINTS: u32 = 1;

    fn is_gentle(self) -> Option<bool> {
        Some(false)
    }

    fn challenge(self) -> Option<String> {
        Some(challenge::name(Self::ID, self.day))
    }
}

impl Dealing for Coded {
    const ID: &'static str = "code24";

    fn is_gentle(self) -> Option<bool> {
        (self.code.rules <= GENTLE_CODE).then_some(self.code.rules == GENTLE_CODE)
    }

    fn challenge(self) -> Option<String> {
        Some(challenge::name(Self::ID, self.code))
    }
}
