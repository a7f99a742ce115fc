use inarow::BadMove;
use serde::Serialize;
use ts_rs::TS;

use crate::{Error, model::GameError};

#[derive(Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum InarowError {
    CellOutOfRange { cells: usize },
    CellTaken { number: usize },
    BadBoardSize,
    BadMoveList { bad: BadMove },
}

impl From<InarowError> for Error {
    fn from(error: InarowError) -> Self {
        Self::Game(GameError::seal(error))
    }
}
