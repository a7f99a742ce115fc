use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Board, Limit, Point, Side, Strength,
    budget::{Budget, NEVER},
    solver::Solver,
};

/// The computer's levels on small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    /// Notices its own win half the time, and never the player's.
    Easy,
    /// Wins, blocks and takes the centre, but does not see forks.
    Normal,
    /// Wins fastest and loses slowest. On a shape too large to solve, it is the sixth [`Strength`].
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
            Self::Perfect => return perfect_move(board, rng),
        };
        wishes.iter().find(|moves| !moves.is_empty()).unwrap_or(&free).choose(rng).copied()
    }
}

fn perfect_move(board: &Board, rng: &mut impl Rng) -> Option<Point> {
    let Some(mut solver) = Solver::new(board.shape()) else {
        return Strength::STRONG.choose(board, rng, &NEVER);
    };
    let mut cells: Vec<usize> = board.free_cells().collect();
    cells.shuffle(rng);
    let (cell, _) = solver.first_best(board, &cells, &mut Budget::new(Limit::Endless, &NEVER))?;
    board.shape().point(cell)
}
