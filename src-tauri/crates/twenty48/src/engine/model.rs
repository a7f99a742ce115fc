//! What the search needs to know about a kind of board.

use crate::Board;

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
}
