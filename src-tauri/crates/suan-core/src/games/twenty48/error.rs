use twenty48::BoardError;

use crate::play::*;

#[derive(Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum Twenty48Error {
    BadBoard { bad: BoardError },
    NoMoveOnBoard,
}

impl Refusal for Twenty48Error {}
