//! A missed win or block to find.

use std::sync::atomic::AtomicBool;

use inarow::{Board, MoveJudge, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::{BoardView, Record, position};
use crate::{Error, Result, games::drill::Problem, play::Position};

#[derive(Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct MissedMove {
    pub(super) from: Option<Record>,
    pub(super) played: usize,
    /// A win was there to be had. Otherwise a threat had to be stopped.
    pub(super) wins: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "InarowDrillBoard")]
pub(crate) struct DrillBoard {
    #[serde(flatten)]
    board: BoardView,
    squares: Side,
    played: usize,
    wins: bool,
}

impl MissedMove {
    fn start(&self) -> Option<Board> {
        self.from.as_ref()?.board().ok()
    }
}

impl Problem for MissedMove {
    const ID: &'static str = "drillrow";
    type Move = usize;
    type Board = DrillBoard;
    type Explanation = ();

    fn board(&self) -> Result<DrillBoard> {
        let board = self.start().filter(|_| self.allows(self.played)).ok_or(Error::BadSettings)?;
        let Self { played, wins, .. } = *self;
        Ok(DrillBoard { board: BoardView::of(&board), squares: board.to_move(), played, wins })
    }

    fn position(&self) -> Option<Position> {
        self.start().map(|board| position(board.shape(), board.moves()))
    }

    fn allows(&self, cell: usize) -> bool {
        self.start()
            .is_some_and(|board| board.shape().point(cell).is_some_and(|point| board.after(point).is_ok()))
    }

    fn judge(&self, tried: Option<usize>, cancelled: &AtomicBool) -> Option<(usize, bool)> {
        let mut judge = MoveJudge::new(&self.start()?, cancelled)?;
        let is_good = match tried {
            Some(cell) => judge.accepts(cell, cancelled)?,
            None => false,
        };
        Some((judge.best(), is_good))
    }
}
