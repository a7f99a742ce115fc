//! A faulted move beside the better one, to be drawn and watched.

use serde::Serialize;
use ts_rs::TS;

use super::{Coach, Verdict, trial::Turn};
use crate::{Board, Direction, EngineError, Motion};

/// Where one of the two moves leaves the tiles, before the new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "Twenty48Side")]
pub struct Side {
    pub tiles: Vec<u64>,
    /// Where the cells that the reason lights have gone.
    pub cells: Vec<u8>,
}

/// One move of a line, and the board after its new tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "Twenty48LineFrame")]
pub struct Frame {
    pub direction: Direction,
    pub motions: Vec<Motion>,
    pub tiles: Vec<u64>,
}

impl Verdict {
    /// After the better move and after the played one. `None` for a fine move.
    pub(super) fn sides(&self, board: &Board, played: Direction) -> Option<[Side; 2]> {
        let (better, lit) = (self.better?, &self.reason.as_ref()?.remark.cells);
        Some([better, played].map(|direction| {
            let slide = board.slide(direction);
            let mut cells = Vec::from_iter(lit.iter().map(|&cell| slide.destination(cell.into()) as u8));
            cells.sort_unstable();
            cells.dedup();
            Side { tiles: slide.board.tiles().collect(), cells }
        }))
    }
}

impl Coach {
    /// Two of the lines that a verdict's chances were counted on: one from the better move that has the
    /// benefit, and one from the played move that lacks it. `None` for a fine move.
    pub fn lines(&self, board: &Board, played: Direction) -> Result<Option<[Vec<Frame>; 2]>, EngineError> {
        let evidence = self.evidence(board, played, self.values(board)?);
        Ok(evidence.map(|(_, evidence)| evidence.lines.map(|line| frames(*board, &line))))
    }
}

fn frames(mut board: Board, line: &[Turn]) -> Vec<Frame> {
    let frame = |turn: &Turn| {
        let motions = std::mem::replace(&mut board, turn.board).slide(turn.direction).motions;
        Frame { direction: turn.direction, motions, tiles: turn.board.tiles().collect() }
    };
    line.iter().map(frame).collect()
}
