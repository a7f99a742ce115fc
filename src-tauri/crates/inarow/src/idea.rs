//! The named ideas, which lessons teach and the coach points to.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The first four belong to the small boards, and the rest to five in a row. The puzzle bank stores an
/// idea by its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowIdea")]
pub enum Idea {
    Win,
    Block,
    Fork,
    StopFork,
    /// One stone short of five: finish your own, or block theirs.
    Four,
    OpenFour,
    OpenThree,
    BrokenThree,
    /// A three that can be blocked in several places, of which some lose.
    WhichEnd,
    DoubleFour,
    FourThree,
    DoubleThree,
    ByFours,
    ByThreats,
    /// No block is enough, so a four must come first.
    CounterFour,
    SoundStart,
    /// In Renju, Black keeps off the forbidden points.
    Forbidden,
    /// In Renju, White makes a threat that only a forbidden point would stop.
    ForceForbidden,
}

impl Idea {
    pub const ALL: [Self; 18] = [
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::StopFork,
        Self::Four,
        Self::OpenFour,
        Self::OpenThree,
        Self::BrokenThree,
        Self::WhichEnd,
        Self::DoubleFour,
        Self::FourThree,
        Self::DoubleThree,
        Self::ByFours,
        Self::ByThreats,
        Self::CounterFour,
        Self::SoundStart,
        Self::Forbidden,
        Self::ForceForbidden,
    ];

    /// As it is serialised.
    pub fn id(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::StopFork => "stop_fork",
            Self::Four => "four",
            Self::OpenFour => "open_four",
            Self::OpenThree => "open_three",
            Self::BrokenThree => "broken_three",
            Self::WhichEnd => "which_end",
            Self::DoubleFour => "double_four",
            Self::FourThree => "four_three",
            Self::DoubleThree => "double_three",
            Self::ByFours => "by_fours",
            Self::ByThreats => "by_threats",
            Self::CounterFour => "counter_four",
            Self::SoundStart => "sound_start",
            Self::Forbidden => "forbidden",
            Self::ForceForbidden => "force_forbidden",
        }
    }
}
