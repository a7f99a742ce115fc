//! The engine says which moves are suspect, and a move is faulted only if a reason is then found.

use serde::Serialize;
use ts_rs::TS;

use super::{
    Coach, Reason,
    reason::{self, Evidence},
};
use crate::{Board, Direction, EngineError, Values};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Verdict")]
pub struct Verdict {
    pub grade: Grade,
    /// From 0 to 1: the share of the points still expected that the move gave away. That is about
    /// how much likelier it made the game to end soon.
    pub loss: f32,
    /// `None` for a fine move.
    pub better: Option<Direction>,
    /// What follows `better`, next to what follows the move. `None` for a fine move.
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "Twenty48Grade")]
pub enum Grade {
    Fine,
    Mistake,
    Blunder,
}

impl Grade {
    /// What a move with this loss is graded, if a reason is found.
    pub fn suspected(loss: f32) -> Self {
        match loss {
            0.15.. => Self::Blunder,
            0.05.. => Self::Mistake,
            _ => Self::Fine,
        }
    }
}

impl Coach {
    /// Agrees with [`Self::advise`] and [`Self::review`]. The same move always gets the same verdict.
    pub fn judge(&self, board: &Board, played: Direction) -> Result<Verdict, EngineError> {
        self.verdict(board, played, self.values(board)?)
    }

    /// The moves that may be blunders, found without playing any on.
    pub fn suspected_blunders(&self, board: &Board) -> Result<Vec<Direction>, EngineError> {
        let values = self.values(board)?;
        let grave = values
            .legal()
            .filter(|&(_, points)| Grade::suspected(self.loss(values, points)) == Grade::Blunder);
        Ok(grave.map(|(direction, _)| direction).collect())
    }

    pub(super) fn verdict(
        &self,
        board: &Board,
        played: Direction,
        values: Values,
    ) -> Result<Verdict, EngineError> {
        let loss = self.loss(values, values.of(played).ok_or(EngineError::IllegalMove)?);
        Ok(match self.evidence(board, played, values) {
            Some((better, Evidence { reason, .. })) => {
                Verdict { grade: Grade::suspected(loss), loss, better: Some(better), reason: Some(reason) }
            }
            None => Verdict { grade: Grade::Fine, loss, better: None, reason: None },
        })
    }

    /// The better move and the case for it, if `played` is at fault.
    pub(super) fn evidence(
        &self,
        board: &Board,
        played: Direction,
        values: Values,
    ) -> Option<(Direction, Evidence)> {
        let (better, _) = values.best()?;
        let grade =
            Some(Grade::suspected(self.loss(values, values.of(played)?))).filter(|&it| it != Grade::Fine)?;
        Some((better, reason::find(&self.engine, board, [better, played], grade)?))
    }
}
