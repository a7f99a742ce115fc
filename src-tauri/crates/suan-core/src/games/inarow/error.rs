use inarow::BadMove;

use crate::play::*;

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
