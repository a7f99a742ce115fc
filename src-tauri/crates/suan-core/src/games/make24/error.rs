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
}

impl Refusal for Make24Error {}
