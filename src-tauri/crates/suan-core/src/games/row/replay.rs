//! A game in a row looked back at, whether it was played here or pasted.

use std::sync::atomic::AtomicBool;

use inarow::{Board, MomentKind, MoveJudge, Side};
use serde::Serialize;
use serde_json::{Value, to_value};
use ts_rs::TS;

use super::{
    board::{BoardView, RowRecord, position_name},
    drill::Oversight,
};
use crate::{
    Error, Result,
    games::drill::Problem,
    play::{Finding, Place, Progress, Replay, Went},
};

const MOST_OVERSIGHTS_KEPT: usize = 2;

#[derive(Serialize, TS)]
#[ts(rename = "RowReplay")]
pub(crate) struct View {
    board: BoardView,
    squares: Side,
    /// How many stones stood there before play began.
    given: usize,
    resigned: Option<Side>,
}

pub(crate) struct Played {
    pub(super) board: Board,
    pub(super) squares: Side,
    pub(super) given: usize,
    pub(super) resigned: Option<Side>,
}

impl Played {
    pub fn pasted(record: &RowRecord) -> Result<Self> {
        let board = Some(record.board()?).filter(|board| !board.moves().is_empty()).ok_or(Error::NoMoves)?;
        Ok(Self { board, squares: Side::First, given: 0, resigned: None })
    }

    /// The last wins and blocks that `person` missed. `None` if cancelled.
    pub(super) fn study(&self, person: Side, place: Place, cancelled: &AtomicBool) -> Option<Vec<Finding>> {
        let (shape, moves, mut found) = (self.board.shape(), self.board.moves(), Vec::new());
        for moment in inarow::review(&self.board, |_| {}, cancelled)?.moments.iter().rev() {
            let before =
                moves[..moment.index].iter().try_fold(Board::new(shape), |board, &point| board.after(point));
            let (before, played) = (before.ok()?, shape.index(moves[moment.index])?);
            let is_wanted = matches!(moment.kind, MomentKind::MissedWin | MomentKind::MissedBlock)
                && moment.index >= self.given
                && before.to_move() == person
                && found.len() < MOST_OVERSIGHTS_KEPT;
            // A review knows how the game went on. A drill does not, and must still see the fault.
            if is_wanted && !MoveJudge::new(&before, cancelled)?.accepts(played, cancelled)? {
                let wins = moment.kind == MomentKind::MissedWin;
                let oversight = Oversight { from: Some(RowRecord::of(&before)), played, wins };
                found.push(Finding::attempt(place, Oversight::KIND, oversight, Went::Missed));
            }
        }
        Some(found)
    }
}

impl Replay for Played {
    fn view(&self) -> Result<Value> {
        let Self { squares, given, resigned, .. } = *self;
        Ok(to_value(View { board: BoardView::of(&self.board), squares, given, resigned })?)
    }

    fn asks_about(&self) -> Vec<String> {
        let moves = self.board.moves();
        (0..=moves.len()).map(|played| position_name(self.board.shape(), &moves[..played])).collect()
    }

    fn analyse(&self, progress: &mut Progress, cancelled: &AtomicBool) -> Result<Value> {
        let review = inarow::review(&self.board, |done| progress(done, None), cancelled);
        let mut review = review.ok_or(Error::NotNow)?;
        review.moments.retain(|moment| moment.index >= self.given);
        Ok(to_value(review)?)
    }
}
