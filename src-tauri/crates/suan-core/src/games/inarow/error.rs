use inarow::{
    BadMove, Foul,
    record::{PsqError, ReadError},
};

use crate::play::*;

#[derive(Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum InarowError {
    CellOutOfRange { cells: usize },
    CellTaken { number: usize },
    ForbiddenPoint { foul: Foul },
    ChooseFirst,
    BadBoardSize,
    RenjuNeedsFive,
    BadMoveList { bad: BadMove },
    BadRecord { bad: ReadError },
    NotForPsq { bad: PsqError },
}

impl Refusal for InarowError {}
