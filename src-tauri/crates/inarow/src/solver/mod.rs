//! Exact results on small boards.

mod needs;
mod search;

use serde::Serialize;
use ts_rs::TS;

use self::search::{Search, Turn};
use crate::{Board, Shape, budget::Budget};

/// More moves than any solvable game lasts.
const ANY_LENGTH: u8 = 32;
/// Most wins are this short, and a short search finds them without proving draws on the way.
const SHORT: u8 = 6;

/// The proven result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowValue")]
pub enum Value {
    Win,
    Draw,
    Loss,
}

impl Value {
    pub fn chance(self) -> f32 {
        match self {
            Self::Win => 1.0,
            Self::Draw => 0.5,
            Self::Loss => 0.0,
        }
    }

    /// The same result as the other side sees it.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

pub(crate) struct Solver {
    search: Search,
}

impl Solver {
    /// `None` unless the shape is solvable.
    pub fn new(shape: Shape) -> Option<Self> {
        shape.is_solvable().then(|| Self { search: Search::new(shape) })
    }

    pub fn value(&mut self, board: &Board, budget: &mut Budget) -> Option<Value> {
        for moves in [SHORT, ANY_LENGTH] {
            if self.wins(board, Turn::Attacker, moves, budget)? {
                return Some(Value::Win);
            }
            if self.wins(board, Turn::Defender, moves, budget)? {
                return Some(Value::Loss);
            }
        }
        Some(Value::Draw)
    }

    /// A move that wins fastest, or else draws, or else loses slowest; the most active of equals.
    pub fn best(&mut self, board: &Board, budget: &mut Budget) -> Option<(usize, Value)> {
        let cells = self.search.cells_by_promise(board);
        self.first_best(board, &cells, budget)
    }

    /// The first of `cells` that wins fastest, or else draws, or else loses slowest.
    pub fn first_best(
        &mut self,
        board: &Board,
        cells: &[usize],
        budget: &mut Budget,
    ) -> Option<(usize, Value)> {
        let value = self.value(board, budget)?;
        let moves = match value {
            Value::Win => self.shortest(board, Turn::Attacker, budget)? - 1,
            Value::Draw => ANY_LENGTH,
            Value::Loss => self.shortest(board, Turn::Defender, budget)?.saturating_sub(1),
        };
        for &cell in cells {
            let next = board.after(board.shape().point(cell)?).ok()?;
            let is_best = match value {
                Value::Win => self.wins(&next, Turn::Defender, moves, budget)?,
                Value::Draw | Value::Loss => !self.wins(&next, Turn::Attacker, moves, budget)?,
            };
            if is_best {
                return Some((cell, value));
            }
        }
        None
    }

    /// Best play by both sides, for at most `plies`.
    pub fn line(&mut self, board: &Board, plies: usize, budget: &mut Budget) -> Option<Vec<usize>> {
        let (mut board, mut line) = (board.clone(), Vec::new());
        while line.len() < plies && board.ending().is_none() {
            let (cell, _) = self.best(&board, budget)?;
            board = board.after(board.shape().point(cell)?).ok()?;
            line.push(cell);
        }
        Some(line)
    }

    /// The fewest moves in which the attacker wins, given that it does.
    fn shortest(&mut self, board: &Board, turn: Turn, budget: &mut Budget) -> Option<u8> {
        for moves in 0..ANY_LENGTH {
            if self.wins(board, turn, moves, budget)? {
                return Some(moves);
            }
        }
        None
    }

    /// Whether the attacker wins within `moves` of its own.
    fn wins(&mut self, board: &Board, turn: Turn, moves: u8, budget: &mut Budget) -> Option<bool> {
        match board.ending() {
            Some(ending) => {
                let goal = if turn == Turn::Attacker { Value::Win } else { Value::Loss };
                Some(ending.value_for(board.to_move()) == goal)
            }
            None => self.search.attacker_wins(board, turn, moves, budget),
        }
    }
}
