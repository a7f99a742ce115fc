use serde::Serialize;
use ts_rs::TS;

/// The named ideas of 2048. Each has a lesson, and hints, reviews and drills use the same names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "Twenty48Idea")]
pub enum Idea {
    Corner,
    ThreeDirections,
    LockedRow,
    Chain,
    LineUp,
    WaitToMerge,
    Room,
    TrappedTile,
    ForcedMove,
    CornerBack,
}

impl Idea {
    /// In the order in which they are taught.
    pub const ALL: [Self; 10] = [
        Self::Corner,
        Self::ThreeDirections,
        Self::LockedRow,
        Self::Chain,
        Self::LineUp,
        Self::WaitToMerge,
        Self::Room,
        Self::TrappedTile,
        Self::ForcedMove,
        Self::CornerBack,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::ThreeDirections => "three_directions",
            Self::LockedRow => "locked_row",
            Self::Chain => "chain",
            Self::LineUp => "line_up",
            Self::WaitToMerge => "wait_to_merge",
            Self::Room => "room",
            Self::TrappedTile => "trapped_tile",
            Self::ForcedMove => "forced_move",
            Self::CornerBack => "corner_back",
        }
    }
}
