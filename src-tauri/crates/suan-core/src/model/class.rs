//! What a class's runs record.

use super::*;

/// In one class, and so in one room.
pub const MOST_PUPILS: usize = 1_000;

/// How one pupil's work on one item stands. This and the two below are storage formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ItemOutcome {
    Open,
    Solved,
    Missed,
    /// It has no right answer, only a score.
    Played,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ItemMark {
    pub outcome: ItemOutcome,
    pub ms: u32,
    pub points: u32,
}

/// Where a live run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "phase", rename_all = "snake_case")]
#[ts(rename = "LiveRound")]
pub enum Round {
    Waiting,
    Playing {
        item: usize,
    },
    /// Its solutions are on show.
    Shown {
        item: usize,
    },
    Done,
}

impl Round {
    pub fn follows(self, other: Self) -> bool {
        let place = |round| match round {
            Self::Waiting => (0, 0),
            Self::Playing { item } => (item, 1),
            Self::Shown { item } => (item, 2),
            Self::Done => (usize::MAX, 3),
        };
        place(self) > place(other)
    }
}

/// A set as it was dealt. It is stored whole, so that it outlives a change to the dealing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SetPlan {
    #[ts(type = "GameId")]
    pub game: String,
    /// For each item.
    pub seconds: Option<u32>,
    pub items: Vec<SetItem>,
}
