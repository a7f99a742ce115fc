use inarow::{BadMove, Foul};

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
}

impl Refusal for InarowError {}
