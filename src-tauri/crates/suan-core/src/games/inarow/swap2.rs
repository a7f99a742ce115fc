//! How far a game's Swap2 opening has come. The rule itself is `inarow::swap2`.

use inarow::swap2::{Choice, Stage};
use inarow::{Board, Point, Side};
use rand::Rng;

use crate::play::*;

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Swap2 {
    /// Nobody has a colour yet. Until then the opener counts as the first side.
    Open { stage: Stage },
    /// Someone chose to play `taken`, with this many stones on the board.
    Settled { taken: Side, stones: usize },
}

impl Swap2 {
    pub const START: Self = Self::Open { stage: Stage::PlaceThree };

    pub fn stage(self) -> Option<Stage> {
        match self {
            Self::Open { stage } => Some(stage),
            Self::Settled { .. } => None,
        }
    }

    pub fn after_choice(choice: Choice, board: &Board) -> Self {
        let settled = |taken| Self::Settled { taken, stones: board.moves().len() };
        choice.side().map_or(Self::Open { stage: Stage::PlaceTwo }, settled)
    }

    /// How many of the board's moves belong to the opening, and so to neither colour's player.
    pub fn stones(self, board: &Board) -> usize {
        match self {
            Self::Open { .. } => board.moves().len(),
            Self::Settled { stones, .. } => stones,
        }
    }
}

/// What the engine would do at a stage, whether as the opponent or as the coach.
pub(super) enum Plan {
    Place(Vec<Point>),
    Choose(Choice),
}

impl Plan {
    /// `None` if cancelled.
    pub fn find(stage: Stage, board: &Board, chance: &mut impl Rng, cancelled: &AtomicBool) -> Option<Self> {
        match stage.choices() {
            [] => stage.even_stones(board, chance, cancelled).map(Self::Place),
            _ => stage.best_choice(board, cancelled).map(Self::Choose),
        }
    }
}
