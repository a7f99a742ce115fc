//! What a player sees in a board that is turned to its home.

use crate::Board;

/// Tiles below 8 come and go too fast to count as links of a chain.
const LOWEST_LINK: u8 = 3;

impl Board {
    pub(super) fn is_cornered(&self) -> bool {
        let (side, count, top) = (self.side(), self.cells().len(), self.top_rank());
        [0, side - 1, count - side, count - 1].into_iter().any(|cell| self.ranks[cell] == top)
    }

    pub(super) fn free_count(&self) -> usize {
        self.cells().iter().filter(|&&rank| rank == 0).count()
    }

    pub(super) fn home_row(&self) -> &[u8] {
        &self.ranks[..self.side()]
    }

    /// The home row is full, and no two of its tiles can join.
    pub(super) fn is_locked(&self) -> bool {
        !self.home_row().contains(&0) && self.home_row().windows(2).all(|pair| pair[0] != pair[1])
    }

    /// The tiles from the corner along the home row and back along the next, for as long as no tile is larger
    /// than the one before it.
    pub(super) fn links(&self) -> impl Iterator<Item = usize> {
        let (side, mut last) = (self.side(), u8::MAX);
        let snake = (0..side).flat_map(move |row| {
            (0..side).map(move |step| row * side + if row % 2 == 0 { step } else { side - 1 - step })
        });
        // A join leaves a gap in the home row, which the next move fills.
        snake.filter(move |&cell| self.ranks[cell] != 0 || cell >= side).take_while(move |&cell| {
            (LOWEST_LINK..=std::mem::replace(&mut last, self.ranks[cell])).contains(&self.ranks[cell])
        })
    }

    pub(super) fn chain_sum(&self) -> u64 {
        self.links().map(|cell| self.tile(cell)).sum()
    }

    /// Tiles whose neighbours are all at least `ranks` doublings larger.
    pub(super) fn walled_in(&self, ranks: u8) -> impl Iterator<Item = usize> {
        let side = self.side();
        let places = (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)));
        places.filter_map(move |(row, column)| {
            let cell = row * side + column;
            let is_wall = |next: usize| self.ranks[next] >= self.ranks[cell] + ranks;
            let is_walled = self.ranks[cell] != 0
                && (column + 1 == side || is_wall(cell + 1))
                && (row + 1 == side || is_wall(cell + side))
                && (column == 0 || is_wall(cell - 1))
                && (row == 0 || is_wall(cell - side));
            is_walled.then_some(cell)
        })
    }
}
