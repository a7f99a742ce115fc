//! What a player sees in a board: its corner, its chain and its trapped tiles.

use crate::Board;

/// Tiles below 8 come and go too fast to count as links of a chain.
const LOWEST_LINK: u8 = 3;

impl Board {
    /// A corner that holds the largest tile.
    pub(crate) fn anchor(&self) -> Option<usize> {
        let (side, cells) = (self.side(), self.cells().len());
        [0, side - 1, cells - side, cells - 1].into_iter().find(|&cell| self.ranks[cell] == self.top_rank())
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells().len()).filter(|&cell| self.ranks[cell] == 0)
    }

    pub(crate) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let side = self.side();
        let (row, column) = (cell / side, cell % side);
        let steps = [
            (column > 0).then(|| cell - 1),
            (column + 1 < side).then_some(cell + 1),
            (row > 0).then(|| cell - side),
            (row + 1 < side).then_some(cell + side),
        ];
        steps.into_iter().flatten()
    }

    /// Tiles whose neighbours are all at least four times as large.
    pub(crate) fn trapped_cells(&self) -> Vec<usize> {
        let is_trapped = |&cell: &usize| {
            let rank = self.ranks[cell];
            rank != 0 && self.neighbours(cell).all(|neighbour| self.ranks[neighbour] >= rank + 2)
        };
        (0..self.cells().len()).filter(is_trapped).collect()
    }

    /// The path of neighbours down from the largest tile, each smaller than the last, that holds
    /// the most.
    pub(crate) fn chain(&self) -> Vec<usize> {
        let mut by_size: Vec<usize> =
            (0..self.cells().len()).filter(|&cell| self.ranks[cell] >= LOWEST_LINK).collect();
        by_size.sort_by_key(|&cell| self.ranks[cell]);
        let mut chain_from = vec![Vec::new(); self.cells().len()];
        for cell in by_size {
            let smaller = self.neighbours(cell).filter(|&next| self.ranks[next] < self.ranks[cell]);
            let tail = smaller.map(|next| &chain_from[next]).max_by_key(|tail| self.sum_of(tail));
            chain_from[cell] = [&[cell][..], tail.map_or(&[][..], Vec::as_slice)].concat();
        }
        chain_from.into_iter().max_by_key(|chain| self.sum_of(chain)).unwrap_or_default()
    }

    pub(crate) fn sum_of(&self, cells: &[usize]) -> u64 {
        cells.iter().map(|&cell| self.tile(cell)).sum()
    }

    pub(crate) fn tile(&self, cell: usize) -> u64 {
        (1 << self.ranks[cell]) & !1
    }
}
