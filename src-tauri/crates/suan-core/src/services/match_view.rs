use crate::model::*;
use crate::store::scores::Placing;

/// A match as the UI draws it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MatchView {
    pub id: i64,
    #[ts(as = "ModeId")]
    pub mode: &'static str,
    /// Rises with every view. Events may overtake replies, so the UI keeps only the highest.
    pub serial: u64,
    /// The length of the log.
    pub revision: u32,
    pub settings: ModeSettings,
    pub game: ModeView,
    pub clock: Option<ClockView>,
    pub over: bool,
    pub has_progress: bool,
    pub can_undo: bool,
    pub helped: bool,
    /// The player must be told, and accept, before any help.
    pub help_costs: bool,
    pub computer_to_move: bool,
    /// The profile's first match of this mode, which teaches itself.
    pub is_first: bool,
    pub table: Option<String>,
    #[serde(flatten)]
    pub ranking: Ranking,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct ClockView {
    pub used_ms: u32,
    pub limit_ms: u32,
    pub paused: bool,
}

/// What the tables say of a match.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Ranking {
    pub result: GameResult,
    /// The profile's best in its table.
    pub best: Option<i64>,
    /// Present once its points are stored. In a table of outcomes, the points are the streak.
    pub placing: Option<Placing>,
    /// What the match before it earned by being left, until the first move.
    pub left_behind: Option<Placing>,
}
