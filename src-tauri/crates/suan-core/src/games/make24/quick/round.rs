//! One hand of a run.

use super::HandOutcome;
use super::hand::Hand;
use crate::play::*;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HandEnd {
    Passed,
    TimedOut,
    GaveUp,
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub(crate) struct HandResult {
    pub how: HandEnd,
    /// The player's answer, or a solution that they missed.
    pub solution: String,
    pub points: u32,
    pub used_ms: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Round {
    pub hand: Hand,
    pub replaced: usize,
    pub reshuffled: bool,
    pub hint: Option<String>,
    pub touched: bool,
    pub was_paused: bool,
    pub result: Option<HandResult>,
}

impl Round {
    pub fn earns_bonus(&self) -> bool {
        self.hint.is_none() && !self.was_paused
    }

    pub fn timed_out(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.how == HandEnd::TimedOut)
    }

    pub fn outcome(&self) -> Option<HandOutcome> {
        Some(match self.result.as_ref()?.how {
            HandEnd::Passed if self.hint.is_some() => HandOutcome::Hinted,
            HandEnd::Passed => HandOutcome::Solved,
            HandEnd::TimedOut if !self.touched => HandOutcome::Unseen,
            HandEnd::TimedOut | HandEnd::GaveUp => HandOutcome::Missed,
        })
    }

    pub fn solution(&self) -> String {
        self.hand.puzzle().solutions().first().map(ToString::to_string).unwrap_or_default()
    }
}
