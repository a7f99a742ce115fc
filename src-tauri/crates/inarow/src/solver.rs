use std::collections::HashMap;

use serde::Serialize;

use crate::{Board, Ending, Point, Shape, Side};

/// The proven result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Win,
    Draw,
    Loss,
}

/// Searches every continuation, remembering the positions it has seen.
#[derive(Default)]
pub struct Solver {
    scores: HashMap<Vec<Option<Side>>, i32>,
}

impl Solver {
    /// Whether a full search of this shape ends in a moment. One solver serves one shape.
    pub fn handles(shape: Shape) -> bool {
        shape.cell_count() <= Shape::TIC_TAC_TOE.cell_count()
    }

    pub fn value(&mut self, board: &Board) -> Value {
        match self.score(board) {
            1.. => Value::Win,
            0 => Value::Draw,
            ..0 => Value::Loss,
        }
    }

    /// The moves that win fastest, or else draw, or else lose slowest. Empty in a finished game.
    pub fn best_moves(&mut self, board: &Board) -> Vec<Point> {
        let best = self.score(board);
        board.successors().filter(|(_, next)| -self.score(next) == best).map(|(point, _)| point).collect()
    }

    /// For the side to move. A win counts more the more cells it leaves free.
    fn score(&mut self, board: &Board) -> i32 {
        match board.ending() {
            Some(Ending::Drawn) => return 0,
            Some(Ending::Won { .. }) => return -1 - (board.cells().len() - board.moves().len()) as i32,
            None => {}
        }
        if let Some(&score) = self.scores.get(board.cells()) {
            return score;
        }
        let score = board.successors().map(|(_, next)| -self.score(&next)).max().unwrap_or(0);
        self.scores.insert(board.cells().to_vec(), score);
        score
    }
}
