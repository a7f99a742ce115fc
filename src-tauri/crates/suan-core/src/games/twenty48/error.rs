use twenty48::{BoardError, ReplayError};

use crate::play::*;

#[derive(Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum Twenty48Error {
    BadBoard { bad: BoardError },
    BadReplay { bad: ReplayError },
    NoMoveOnBoard,
}

impl Refusal for Twenty48Error {}
