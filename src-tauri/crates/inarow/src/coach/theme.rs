//! What a move is for. Each theme has its own words, and belongs to an idea.

use serde::Serialize;
use ts_rs::TS;

use super::{ForcedWin, stones::is_unbroken};
use crate::{Idea, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowTheme")]
pub enum Theme {
    WinNow,
    Fork,
    ForkLater,
    BlockWin,
    StopFork,
    StopForkByThreat,
    StopForkEarly,
    Threaten,
    ManyLines,
    SpoilLine,
    NoLines,
    // These are for five in a row.
    FinishFour,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    ByFours,
    ByThreats,
    /// A win by threats that begins with a move which is neither a four nor a three.
    QuietWin,
    /// One that begins by blocking a three.
    BlockAndWin,
    BlockFour,
    StopOpenThree,
    StopBrokenThree,
    WhichEnd,
    CounterFour,
    StopDoubleFour,
    StopFourThree,
    StopDoubleThree,
    StopFours,
    StopThreats,
    /// It stops a win by threats with lines of its own.
    HitBack,
    MakeFour,
    MakeThree,
    /// It threatens a forced win, without a four or a three.
    Prepare,
    MakeTwo,
    SpoilThree,
    SpoilTwo,
    Centre,
    StayClose,
    // The rest are for Renju.
    /// A win of White's that ends with a four which Black may not block.
    ForceForbidden,
    StopForcedFoul,
    /// White has such a four, so every move loses.
    BlockForbidden,
}

impl Theme {
    pub(super) fn of_win(win: &ForcedWin) -> Self {
        match win.idea {
            Idea::Win => Self::WinNow,
            Idea::Fork if win.moves() == 2 => Self::Fork,
            Idea::Fork => Self::ForkLater,
            Idea::Four => Self::FinishFour,
            Idea::OpenFour => Self::OpenFour,
            Idea::DoubleFour => Self::DoubleFour,
            Idea::FourThree => Self::FourThree,
            Idea::DoubleThree => Self::DoubleThree,
            Idea::ByFours => Self::ByFours,
            Idea::ForceForbidden => Self::ForceForbidden,
            _ => Self::ByThreats,
        }
    }

    pub(super) fn of_defence(idea: Idea) -> Self {
        match idea {
            Idea::Block => Self::BlockWin,
            Idea::StopFork => Self::StopFork,
            Idea::Four => Self::BlockFour,
            Idea::OpenThree => Self::StopOpenThree,
            Idea::BrokenThree => Self::StopBrokenThree,
            Idea::WhichEnd => Self::WhichEnd,
            Idea::CounterFour => Self::CounterFour,
            Idea::DoubleFour => Self::StopDoubleFour,
            Idea::FourThree => Self::StopFourThree,
            Idea::DoubleThree => Self::StopDoubleThree,
            Idea::ByFours => Self::StopFours,
            Idea::Forbidden => Self::StopForcedFoul,
            _ => Self::StopThreats,
        }
    }
}

/// The name of what stands on the board, for the side that faces `threat`.
pub(crate) fn threat_idea(shape: Shape, threat: &ForcedWin) -> Idea {
    match threat.idea {
        Idea::Win => Idea::Block,
        Idea::Fork => Idea::StopFork,
        Idea::OpenFour if is_unbroken(shape, &threat.stones) => Idea::OpenThree,
        Idea::OpenFour => Idea::BrokenThree,
        Idea::ForceForbidden => Idea::Forbidden,
        idea => idea,
    }
}
