//! Matches that are dealt alike for everyone: by the date, or by a code.
//!
//! What they deal is a promise to every other copy of Suan, so it never changes. Tests pin it.

mod code;
mod dice;

pub(crate) use code::Code;
pub(crate) use dice::Dice;
use jiff::civil::Date;

use crate::model::*;

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct Daily {
    #[ts(type = "string")]
    pub day: Date,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct Coded {
    #[ts(type = "string")]
    pub code: Code,
}

/// A challenge's name is its score table and the key of its dice.
pub(crate) fn name(mode: &str, day_or_code: impl std::fmt::Display) -> String {
    format!("{mode}.{day_or_code}")
}
