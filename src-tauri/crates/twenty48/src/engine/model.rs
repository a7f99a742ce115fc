//! What the search needs to know about a kind of board.

use crate::Board;

/// The share of the best that a slide must be worth at first sight, with 1, 2, 3, or more cells free. On a
/// crowded board the network errs more, and lines cost less.
const CLOSE_SHARES: [f32; 4] = [0.85, 0.95, 0.98, 0.993];
/// By the cells left over if each kind of tile from 8 up took one: 5 or fewer, 6, 7 and so on.
const BUDGETS: [usize; 5] = [100_000, 40_000, 12_000, 3000, 1200];

pub(super) trait Model: Sync {
    type Position: Copy + PartialEq + Send;

    /// The position that stands for `slid`, a board one slide after `root`.
    fn position(&self, root: &Board, slid: &Board) -> Self::Position;

    /// The position and the points after each of `Direction::ALL`, whether or not anything moves.
    fn slides(&self, position: Self::Position) -> [(Self::Position, f32); 4];

    /// What the points of a slide add to its value.
    fn points(&self, gained: u64) -> f32 {
        gained as f32
    }

    /// For each empty cell, the position with a 2 there and with a 4.
    fn new_tiles(&self, slid: Self::Position) -> impl Iterator<Item = [Self::Position; 2]>;

    fn key(position: Self::Position) -> u64;

    /// Appends the points still expected from each position, before its new tile. They come in a
    /// batch so that their reads from memory can overlap.
    fn evaluate(&self, slid: &[Self::Position], values: &mut Vec<f32>);

    /// A selective search follows only the slides worth this much, where the best is worth `best` at first sight.
    #[inline(always)]
    fn least_followed(&self, best: f32, free_cells: usize) -> f32 {
        best * CLOSE_SHARES[free_cells.clamp(1, CLOSE_SHARES.len()) - 1]
    }

    /// How many evaluations a hint may have made and still look one move further, where its best move is
    /// so far worth `_best`. Games are lost when many different tiles crowd the board, so the time goes there.
    fn budget(&self, board: &Board, _best: f32) -> usize {
        let kinds = board.cells().iter().fold(0u64, |kinds, rank| kinds | 1 << rank) >> 3;
        let spare_cells = board.cells().len().saturating_sub(kinds.count_ones() as usize);
        BUDGETS[spare_cells.saturating_sub(5).min(BUDGETS.len() - 1)]
    }
}
