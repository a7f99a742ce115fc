//! Where a match's games start.

use std::{path::Path, sync::atomic::AtomicBool};

use anyhow::{Result, ensure};
use inarow::{Board, Engine, Limit, Shape, tune::random_opening};
use rand::Rng;

use crate::inarow::bench::read_rows;

/// An opening is balanced if searches of these many nodes all put its chances this close to even.
const BALANCE_TESTS: [(u64, f32); 3] = [(2_000, 0.12), (20_000, 0.1), (150_000, 0.08)];

/// A list of moves on each line.
pub fn read(path: &Path, shape: Shape) -> Result<Vec<Board>> {
    let rows = read_rows(path, |line| Ok(Board::from_move_list(shape, line)?))?;
    let openings = Vec::from_iter(rows.into_iter().map(|(_, board)| board));
    ensure!(!openings.is_empty(), "{} has no openings", path.display());
    Ok(openings)
}

/// `shape` is 15×15.
pub fn random_opening_on(shape: Shape, rng: &mut impl Rng) -> Result<Board> {
    Ok(random_opening(rng).moves().iter().try_fold(Board::new(shape), |board, &at| board.after(at))?)
}

pub fn balanced_opening(shape: Shape, rng: &mut impl Rng) -> Result<Board> {
    let mut engine = Engine::default();
    loop {
        let board = random_opening_on(shape, rng)?;
        let is_balanced = BALANCE_TESTS.into_iter().all(|(nodes, margin)| {
            let thought = engine.think(&board, Limit::Nodes(nodes), &AtomicBool::new(false));
            thought.and_then(|thought| thought.chance).is_some_and(|chance| (chance - 0.5).abs() <= margin)
        });
        if is_balanced {
            return Ok(board);
        }
    }
}
