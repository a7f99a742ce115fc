//! Moves towards a level's goal as a person could, blind to the coming tiles. Levels are made with it.

use std::sync::atomic::AtomicBool;

use super::Goal;
use crate::{Board, Direction, Effort, Engine, EngineError};

/// A move towards the goal must keep this share of the best move's value.
const SAFE_SHARE: f32 = 0.9;
const LONGEST_RESCUE: u32 = 3;

impl Goal {
    /// Of the safe moves, the one that comes nearest the goal, and then the one worth most.
    pub(super) fn next_move(
        self,
        engine: &Engine,
        board: &Board,
        effort: Effort,
    ) -> Result<Option<Direction>, EngineError> {
        let values = engine.values(board, effort, &AtomicBool::new(false))?;
        let Some((_, best)) = values.best() else { return Ok(None) };
        let safe = values.legal().filter(|&(_, value)| value >= best * SAFE_SHARE);
        let ranked = safe.map(|(way, value)| (self.distance(&board.slide(way).board), value, way));
        Ok(ranked.min_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1))).map(|(_, _, way)| way))
    }

    /// 0 if a board before its new tile is about to meet the goal.
    fn distance(self, slid: &Board) -> u32 {
        match self {
            Self::MakeTile { .. } => u32::from(!self.is_met(slid)),
            Self::MakeRoom { cells } => u32::from(slid.empty_cells().count() <= cells),
            Self::RescueCorner => {
                (0..LONGEST_RESCUE).find(|&moves| is_rescued_within(slid, moves)).unwrap_or(LONGEST_RESCUE)
            }
        }
    }
}

/// Whether slides alone, with no new tiles, put the largest tile in a corner.
pub(super) fn is_rescued_within(board: &Board, moves: u32) -> bool {
    let after = |way| is_rescued_within(&board.slide(way).board, moves - 1);
    board.anchor().is_some() || (moves > 0 && Direction::ALL.into_iter().any(after))
}
