//! What is certain about a position without search. Proofs rest on these.

use super::{CellSet, Force, Pattern, Position};

/// A forced win for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub cell: usize,
    /// The winner's own moves, the last included.
    pub moves: u8,
}

impl Position {
    /// Only open threes and stronger forces are counted.
    #[inline]
    pub fn count(&self, side: usize, force: Force) -> u16 {
        self.census[side].count(force as usize)
    }

    #[inline]
    pub fn has(&self, side: usize, force: Force) -> bool {
        self.count(side, force) > 0
    }

    #[inline]
    pub fn has_at_least(&self, side: usize, force: Force) -> bool {
        self.census[side].has_at_least(force)
    }

    #[inline]
    pub fn first(&self, side: usize, force: Force) -> Option<usize> {
        if !self.has(side, force) {
            return None;
        }
        let is_it = |&rank: &u8| rank == force as u8;
        // Folding a block, with no early exit, compiles to one vector comparison.
        let blocks = self.prospects.ranks[side].as_chunks::<16>().0;
        let block =
            blocks.iter().position(|block| block.iter().fold(false, |any, rank| any | is_it(rank)))?;
        Some(16 * block + blocks[block].iter().position(is_it)?)
    }

    /// `force` is above [`Force::Quiet`].
    #[inline]
    pub fn at_least(&self, side: usize, force: Force) -> CellSet {
        CellSet::at_least(&self.prospects.ranks[side][..self.places.len().next_multiple_of(64)], force as u8)
    }

    #[inline]
    pub fn reaches(&self, side: usize, cell: usize, force: Force) -> bool {
        self.prospects.cells[cell].crossings[side].rank() >= force as usize
    }

    /// What `side` would make at `cell`, by direction.
    pub fn patterns(&self, side: usize, cell: usize) -> [Pattern; 4] {
        [0, 4, 8, 12]
            .map(|shift| Pattern::ALL[usize::from(self.prospects.cells[cell].patterns[side] >> shift & 15)])
    }

    /// A win of up to three moves that the patterns show. None is faster.
    #[inline]
    pub fn plain_win(&self) -> Option<Win> {
        let (me, other) = (self.mover(), self.waiter());
        if let Some(cell) = self.first(me, Force::Five) {
            return Some(Win { cell, moves: 1 });
        }
        if let Some(cell) = self.first(other, Force::Five) {
            let counters = self.count(other, Force::Five) == 1 && self.reaches(me, cell, Force::DoubleFour);
            return counters.then_some(Win { cell, moves: 2 });
        }
        if let Some(cell) = self.first(me, Force::DoubleFour) {
            return Some(Win { cell, moves: 2 });
        }
        // Two lines meet in one cell only, so a single stone cannot stop both. A four in reply might.
        let cell = self.first(me, Force::FourThree).or_else(|| self.first(me, Force::DoubleThree))?;
        (!self.has_at_least(other, Force::Four)).then_some(Win { cell, moves: 3 })
    }

    /// The cells that stop all of the waiter's double fours, given that it cannot win at once.
    pub fn parries(&self) -> CellSet {
        let other = self.waiter();
        self.at_least(other, Force::DoubleFour).iter().fold(self.empty, |parries, cell| {
            // A stone takes away one of the wins at most.
            let wins = self.wins_after(other, cell);
            parries & if wins.iter().count() == 2 { wins | CellSet::of(cell) } else { CellSet::of(cell) }
        })
    }

    /// The moves that meet the waiter's threats, if it has any. All others lose in two moves at most.
    pub fn answers(&self) -> Option<CellSet> {
        let (me, other) = (self.mover(), self.waiter());
        if self.has(other, Force::Five) {
            return Some(self.at_least(other, Force::Five));
        }
        self.has(other, Force::DoubleFour).then(|| self.parries() | self.at_least(me, Force::Four))
    }

    /// The cells that would win for `side` through a stone on `cell`.
    fn wins_after(&self, side: usize, cell: usize) -> CellSet {
        let mut wins = CellSet::default();
        for (direction, pattern) in self.patterns(side, cell).into_iter().enumerate() {
            if pattern < Pattern::Four {
                continue;
            }
            let stones = self.neighbourhood(cell, direction);
            let (blocked, sight) = (stones[1 - side], self.reader.sight);
            let mut bits = self.reader.completions(stones[side] & !blocked | 1 << sight, blocked);
            while bits != 0 {
                let steps = bits.trailing_zeros() as isize - sight as isize;
                wins.toggle(cell.wrapping_add_signed(steps * self.strides[direction]));
                bits &= bits - 1;
            }
        }
        wins
    }
}
