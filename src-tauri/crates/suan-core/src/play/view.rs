use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::store::{Placing, results::GameResult};

/// A match as the UI draws it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MatchView {
    pub(crate) id: i64,
    pub(crate) kind: &'static str,
    /// Rises with every view. Events may overtake replies, so the UI keeps only the highest.
    pub(crate) serial: u64,
    /// The length of the log.
    pub(crate) revision: u32,
    #[ts(type = "any")]
    pub(crate) settings: Value,
    #[ts(type = "any")]
    pub(crate) game: Value,
    pub(crate) clock: Option<ClockView>,
    pub(crate) over: bool,
    pub(crate) has_progress: bool,
    pub(crate) can_undo: bool,
    pub(crate) helped: bool,
    /// The player must be told, and accept, before any help.
    pub(crate) help_costs: bool,
    pub(crate) computer_to_move: bool,
    /// The profile's first match of this kind, which teaches itself.
    pub(crate) is_first: bool,
    pub(crate) table: Option<String>,
    pub(crate) result: GameResult,
    /// The profile's best in that table.
    pub(crate) best: Option<i64>,
    /// Present once the match's points are stored. In a table of verdicts, the points are the streak.
    pub(crate) placing: Option<Placing>,
    /// What the match before this one earned by being left for it.
    pub(crate) left_behind: Option<Placing>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct ClockView {
    pub used_ms: u32,
    pub limit_ms: Option<u32>,
    pub paused: bool,
}
