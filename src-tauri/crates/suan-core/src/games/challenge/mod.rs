//! Matches that are dealt alike for everyone: by the date, or by a code.
//!
//! What they deal is a promise to every other copy of Suan, so it never changes. Tests pin it.

mod code;
mod dice;

pub(crate) use code::Code;
pub use code::CodeRules;
pub(crate) use dice::Dice;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Daily {
    pub day: Date,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Coded {
    pub code: Code,
}

/// A challenge's name is its score table and the key of its dice.
pub(crate) fn name(kind: &str, day_or_code: impl std::fmt::Display) -> String {
    format!("{kind}.{day_or_code}")
}
