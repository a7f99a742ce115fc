//! What a player can see in a move at once. A sign never faults a move: it points at where a
//! checked difference begins, and names the idea.

use serde::Serialize;
use ts_rs::TS;

use super::trial::Line;
use crate::{Direction, Idea};

/// Each is a fact about the boards after the two moves, before any new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "Twenty48Sign")]
pub enum Sign {
    /// The worse move pulls the largest tile from its corner.
    LeavesCorner {
        tile: u64,
    },
    /// The worse move pulls apart the tiles that run down from the largest.
    BreaksChain,
    /// The worse move leaves this tile among others at least four times as large.
    TrapsTile {
        tile: u64,
    },
    /// The worse move joins two of these, where the better one waits.
    MergesEarly {
        tile: u64,
    },
    /// The worse move leaves no two equal tiles in line, and the better one does.
    LeavesNoPair,
    /// The worse move leaves one cell, and this new tile in it would end the game.
    LeavesDeadEnd {
        tile: u64,
    },
    /// The better move brings the largest tile to a corner, as do the rest of these.
    RegainsCorner {
        tile: u64,
    },
    KeepsCorner {
        tile: u64,
    },
    /// The line along the wall from the largest tile is full, and cannot slide.
    LocksRow {
        tile: u64,
    },
    /// Two of these join.
    Joins {
        tile: u64,
    },
    /// Two of these are in line for the next move.
    LinesUp {
        tile: u64,
    },
    /// The same, and the move itself makes one of them.
    MakesPair {
        tile: u64,
    },
    /// Two of these are still in line.
    KeepsPair {
        tile: u64,
    },
    /// A tile comes beside one twice as large, which it will join once it has doubled.
    BuildsChain {
        tile: u64,
        onto: u64,
    },
    /// This many cells are empty, which is more.
    FreesCells {
        count: usize,
    },
    /// No large tile moves.
    HoldsStill,
    /// This many cells are empty.
    LeavesRoom {
        count: usize,
    },
    /// Not a fact of the board: this move mostly came next when the better one was played on.
    Prepares {
        next: Direction,
    },
    OnlyMove,
}

impl Sign {
    fn idea(self) -> Option<Idea> {
        Some(match self {
            Self::LeavesCorner { .. } | Self::KeepsCorner { .. } => Idea::Corner,
            Self::RegainsCorner { .. } => Idea::CornerBack,
            Self::LocksRow { .. } => Idea::LockedRow,
            Self::BreaksChain | Self::BuildsChain { .. } => Idea::Chain,
            Self::TrapsTile { .. } => Idea::TrappedTile,
            Self::MergesEarly { .. } => Idea::WaitToMerge,
            Self::LinesUp { .. } | Self::MakesPair { .. } | Self::KeepsPair { .. } | Self::LeavesNoPair => {
                Idea::LineUp
            }
            Self::FreesCells { .. } => Idea::Room,
            Self::LeavesDeadEnd { .. }
            | Self::Joins { .. }
            | Self::HoldsStill
            | Self::Prepares { .. }
            | Self::LeavesRoom { .. }
            | Self::OnlyMove => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "Twenty48Remark")]
pub struct Remark {
    pub sign: Option<Sign>,
    pub idea: Option<Idea>,
    /// The cells to light, on the board before the move.
    pub cells: Vec<u8>,
}

/// A sign, and its cells on the board before the move.
pub(super) type Seen = Option<(Sign, Vec<usize>)>;

impl Remark {
    /// Where the board shows nothing, names the move that follows in two thirds of the lines, if one does.
    pub(super) fn or_next_move(self, lines: &[Line]) -> Self {
        let count =
            |next| lines.iter().filter(|line| line.get(1).is_some_and(|turn| turn.direction == next)).count();
        let usual = Direction::ALL.into_iter().find(|&next| 3 * count(next) >= 2 * lines.len());
        Self { sign: self.sign.or(usual.map(|next| Sign::Prepares { next })), ..self }
    }

    /// With no sign, `parts` are lit.
    pub(super) fn new(seen: Seen, parts: &[usize]) -> Self {
        let (sign, cells) = seen.map_or((None, parts.to_vec()), |(sign, cells)| (Some(sign), cells));
        Self {
            sign,
            idea: sign.and_then(Sign::idea),
            cells: cells.into_iter().map(|cell| cell as u8).collect(),
        }
    }
}
