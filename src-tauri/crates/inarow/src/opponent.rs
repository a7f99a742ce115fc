use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Point, Side, Solver};

/// The computer's levels at tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    /// Notices its own win half the time, and never the player's.
    Easy,
    /// Wins, blocks and takes the centre, but does not see forks.
    Normal,
    Perfect,
}

impl Opponent {
    /// `None` in a finished game.
    pub fn choose(self, board: &Board, rng: &mut impl Rng) -> Option<Point> {
        let free: Vec<Point> = board.successors().map(|(point, _)| point).collect();
        let wins = |side: Side| -> Vec<Point> {
            free.iter().copied().filter(|&point| board.winning_line(point, side).is_some()).collect()
        };
        let me = board.to_move();
        let wishes = match self {
            Self::Easy if rng.random_bool(0.5) => vec![wins(me)],
            Self::Easy => Vec::new(),
            Self::Normal => {
                let centre = free.iter().copied().filter(|&point| point == board.shape().centre()).collect();
                vec![wins(me), wins(me.other()), centre]
            }
            Self::Perfect => vec![Solver::default().best_moves(board)],
        };
        wishes.iter().find(|moves| !moves.is_empty()).unwrap_or(&free).choose(rng).copied()
    }
}
