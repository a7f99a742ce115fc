//! Finds puzzles in games between two players who do not look ahead.

use std::ops::RangeInclusive;

use rand::Rng;

use super::Puzzle;
use crate::{
    Board, Shape,
    budget::{Budget, NEVER},
    position::{Force, Position},
    prover::{Prover, Reach},
    strength::Feel,
};

/// Enough stones to hide the answer, and few enough to take in.
const STONES: RangeInclusive<usize> = 12..=44;
/// Far below what the referee spends, so that it finds every puzzle's answer again.
const WIN_NODES: u64 = 30_000;
const SHORTER_WIN_NODES: u64 = 400_000;

impl Puzzle {
    /// Plays one game, and returns its first position that is a win in `wins_in`, if it has one.
    pub fn find(wins_in: u8, rng: &mut impl Rng) -> Option<Self> {
        let mut board = Board::new(Shape::FIVE_IN_A_ROW);
        let (position, prover) = (&mut Position::new(&board), &mut Prover::new(16));
        while board.ending().is_none() && board.moves().len() <= *STONES.end() {
            if STONES.contains(&board.moves().len()) && is_puzzle(prover, position, wins_in) {
                return Some(Self { moves: board.moves().to_vec(), wins_in });
            }
            let cell = Feel::ALERT.choose(position, rng)?;
            board = board.after(board.shape().point(cell)?).ok()?;
            position.place(cell);
        }
        None
    }
}

/// The win is proven, and a finished search with quiet moves finds no shorter one.
pub(crate) fn is_puzzle(prover: &mut Prover, position: &mut Position, wins_in: u8) -> bool {
    let mut shortest = |position: &mut Position, within, reach, nodes| {
        let win = prover.shortest(position, within, reach, &mut Budget::nodes(nodes, &NEVER));
        win.map(|win| win.map(|win| win.moves))
    };
    // A four to block would give the first move away.
    !position.has(position.waiter(), Force::Five)
        && shortest(position, wins_in, Reach::Threes, WIN_NODES) == Some(Some(wins_in))
        && shortest(position, wins_in - 1, Reach::TwoQuiet, SHORTER_WIN_NODES) == Some(None)
}
