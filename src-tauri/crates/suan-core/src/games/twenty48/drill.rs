//! A blunder to put right.

use twenty48::{Advice, Board, CHANCES_OF_A_FOUR, Coach, Direction, Grade};

use super::coaching::logged;
use crate::games::drill::Problem;
use crate::play::*;

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct Blunder {
    #[ts(type = "string | null")]
    pub(super) board: Option<Board>,
    pub(super) four_in: u32,
    pub(super) played: Direction,
}

impl Default for Blunder {
    fn default() -> Self {
        Self { board: None, four_in: 10, played: Direction::Left }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48DrillBoard {
    side: usize,
    tiles: Vec<u64>,
    played: Direction,
}

impl Problem for Blunder {
    const ID: &'static str = "drill2048";
    type Move = Direction;
    type Board = Twenty48DrillBoard;
    type Explanation = Advice;

    fn board(&self) -> Result<Twenty48DrillBoard> {
        let is_sound = self.allows(self.played) && CHANCES_OF_A_FOUR.contains(&self.four_in);
        let board = self.board.filter(|_| is_sound).ok_or(Error::BadSettings)?;
        Ok(Twenty48DrillBoard { side: board.side(), tiles: board.tiles().collect(), played: self.played })
    }

    fn position(&self) -> Option<Position> {
        self.board.map(Position::seal)
    }

    fn allows(&self, tried: Direction) -> bool {
        self.board.is_some_and(|board| board.slide(tried).board != board)
    }

    fn judge(&self, tried: Option<Direction>, cancelled: &AtomicBool) -> Option<(Direction, bool)> {
        let board = self.board?;
        let coach = logged(Coach::new(board.side(), self.four_in))?;
        let best = logged(coach.advise_against(&board, &[self.played], cancelled))??.best;
        let verdict = tried.and_then(|tried| logged(coach.judge(&board, tried)));
        // A poor move is graded fine when no reason against it is found, but it is no answer here.
        Some((best, verdict.is_some_and(|verdict| Grade::suspected(verdict.loss) == Grade::Fine)))
    }

    fn explain(&self) -> Result<Search<Advice>> {
        let (board, four_in, played) = (self.board.ok_or(Error::IllegalAction)?, self.four_in, self.played);
        Ok(Box::new(move |cancelled| {
            let coach = logged(Coach::new(board.side(), four_in))?;
            logged(coach.advise_against(&board, &[played], cancelled))?
        }))
    }
}
