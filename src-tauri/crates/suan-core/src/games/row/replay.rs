//! A game opened for review from its move list, whether it was played here or pasted.

use std::sync::{Arc, atomic::AtomicBool};

use inarow::Board;
pub use inarow::Review as RowReview;
use serde::Serialize;
use ts_rs::TS;

pub use super::board::RowRecord;
use super::board::{BoardView, position_name};
use crate::{Error, Result};

#[derive(Serialize, TS)]
pub struct RowReplayView {
    board: BoardView,
}

#[derive(Clone)]
pub struct RowReplay {
    board: Board,
    cancelled: Arc<AtomicBool>,
}

impl RowReplay {
    pub(crate) fn new(record: &RowRecord, cancelled: Arc<AtomicBool>) -> Result<Self> {
        let board = record.board()?;
        if board.moves().is_empty() { Err(Error::NoMoves) } else { Ok(Self { board, cancelled }) }
    }

    /// Every position that the review would judge.
    pub(crate) fn asks_about(&self) -> Vec<String> {
        let moves = self.board.moves();
        (0..=moves.len()).map(|played| position_name(self.board.shape(), &moves[..played])).collect()
    }

    pub fn view(&self) -> RowReplayView {
        RowReplayView { board: BoardView::of(&self.board) }
    }

    /// Work for a worker thread. `progress` hears how many moves are done.
    pub fn analyse(&self, progress: impl FnMut(usize)) -> Result<RowReview> {
        inarow::review(&self.board, progress, &self.cancelled).ok_or(Error::NotNow)
    }
}
