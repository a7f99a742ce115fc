//! Sums over the rows and columns of a board that is turned to its home. They count ranks, not tiles.

use crate::Board;

#[derive(Clone, Copy, Default)]
pub(super) struct Lines {
    /// A bit for each tile that the next move could join: across, and then along the columns.
    pub paired: [u32; 2],
    pub largest_pair: u8,
    /// How far the lines are from only rising or only falling.
    pub disorder: u32,
    /// How much the columns rise on the way from the home row.
    pub column_rises: u32,
    /// The differences between neighbouring cells, empty ones included.
    pub roughness: u32,
}

impl Lines {
    pub fn of(board: &Board) -> Self {
        let (side, mut sums) = (board.side(), Self::default());
        for line in 0..side {
            sums.add(board, 0, line * side, 1);
            sums.column_rises += sums.add(board, 1, line, side);
        }
        sums
    }

    /// Returns how much the line rises.
    fn add(&mut self, board: &Board, axis: usize, start: usize, step: usize) -> u32 {
        let (mut rises, mut falls, mut last, mut last_cell, mut neighbour) = (0, 0, 0, 0, board.ranks[start]);
        for cell in (0..board.side()).map(|distance| start + distance * step) {
            let rank = board.ranks[cell];
            self.roughness += u32::from(rank.abs_diff(neighbour));
            neighbour = rank;
            if rank == 0 {
                continue;
            }
            if last != 0 {
                rises += u32::from(rank.saturating_sub(last));
                falls += u32::from(last.saturating_sub(rank));
            }
            if rank == last && self.paired[axis] >> last_cell & 1 == 0 {
                self.largest_pair = self.largest_pair.max(rank);
                self.paired[axis] |= 1 << cell | 1 << last_cell;
            }
            (last, last_cell) = (rank, cell);
        }
        self.disorder += rises.min(falls);
        rises
    }
}
