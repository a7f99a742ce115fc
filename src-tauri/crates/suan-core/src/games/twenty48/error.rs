use twenty48::BoardError;

use crate::play::*;

#[derive(Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum Twenty48Error {
    BadBoard { bad: BoardError },
    NoMoveOnBoard,
}

impl From<Twenty48Error> for Error {
    fn from(error: Twenty48Error) -> Self {
        Self::Game(GameError::seal(error))
    }
}
