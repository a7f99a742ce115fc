//! A missed win or block to find.

use inarow::{Board, Hint, MoveJudge, Side};

use super::board::{InarowBoardView, Record, position};
use crate::games::drill::Problem;
use crate::play::*;

#[derive(Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct MissedMove {
    pub(super) from: Option<Record>,
    pub(super) played: usize,
    /// A win was there to be had. Otherwise a threat had to be stopped.
    pub(super) wins: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowDrillBoard {
    #[serde(flatten)]
    board: InarowBoardView,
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
    type Board = InarowDrillBoard;
    type Explanation = Hint;

    fn board(&self) -> Result<InarowDrillBoard> {
        let board = self.start().filter(|_| self.allows(self.played)).ok_or(Error::BadSettings)?;
        let Self { played, wins, .. } = *self;
        Ok(InarowDrillBoard { board: InarowBoardView::of(&board), squares: board.to_move(), played, wins })
    }

    fn position(&self) -> Option<Position> {
        self.start().map(|board| position(&board))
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

    fn explain(&self) -> Result<Search<Hint>> {
        let board = self.start().ok_or(Error::BadSettings)?;
        Ok(Box::new(move |cancelled| {
            inarow::explain(&board, MoveJudge::new(&board, cancelled)?.best(), cancelled)
        }))
    }
}
