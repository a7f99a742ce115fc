use make24::Fault;

use crate::play::*;

#[derive(Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum Make24Error {
    BadMerge {
        fault: Fault,
    },
    CardCount {
        count: usize,
    },
    NotACard {
        word: String,
    },
    CardsTooLarge,
    BadCardRange,
    /// No hand of such cards makes the target.
    NoSuchHand,
    BadTarget {
        limit: i64,
    },
    SameNameTwice,
    /// These are of hands that a teacher typed, a line each.
    TypedNotACard {
        line: usize,
        word: String,
    },
    TypedCardCount {
        line: usize,
        count: usize,
    },
    TypedUnsolvable {
        line: usize,
    },
    TooManyHands {
        limit: usize,
    },
    /// Fewer than were asked for.
    TooFewHands {
        count: usize,
    },
}

impl Refusal for Make24Error {}
