use serde::Serialize;
use ts_rs::TS;

use super::Reason;
use crate::Direction;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Verdict")]
pub struct Verdict {
    pub grade: Grade,
    /// From 0 to 1: the share of the points still expected that the move gave away. That is about
    /// how much likelier it made the game to end soon.
    pub loss: f32,
    /// `None` for a fine move.
    pub better: Option<Direction>,
    /// What is wrong with the move, next to `better`. `None` for a fine move.
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "Twenty48Grade")]
pub enum Grade {
    Fine,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub(super) fn of(loss: f32) -> Self {
        match loss {
            0.15.. => Self::Blunder,
            0.05.. => Self::Mistake,
            0.015.. => Self::Inaccuracy,
            _ => Self::Fine,
        }
    }
}
