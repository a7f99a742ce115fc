//! What is certain about a position without search. Proofs rest on these.

use super::{CellSet, Force, Pattern, Position, fouls::BLACK};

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
        let pattern = |code| Pattern::ALL.get(usize::from(code)).copied().unwrap_or(Pattern::Dead);
        let patterns = self.codes(side, cell).map(pattern);
        if self.shape.is_renju() && side == BLACK { self.counted(cell, patterns) } else { patterns }
    }

    #[inline]
    pub(super) fn codes(&self, side: usize, cell: usize) -> [u8; 4] {
        [0, 4, 8, 12].map(|shift| (self.prospects.cells[cell].patterns[side] >> shift & 15) as u8)
    }

    /// Every legal move.
    pub fn moves(&self) -> CellSet {
        self.legal(self.empty)
    }

    /// The legal moves that leave `side` two cells that win, or that win at once.
    #[inline]
    pub fn double_fours(&self, side: usize) -> CellSet {
        if !self.has_at_least(side, Force::DoubleFour) {
            return CellSet::default();
        }
        self.allowed(side, self.at_least(side, Force::DoubleFour))
    }

    /// The moves of `side` that no block answers.
    #[inline]
    pub fn unstoppable(&self, side: usize) -> CellSet {
        self.double_fours(side) | self.forcing_fouls(side)
    }

    /// The first of [`Self::unstoppable`] for a side that cannot win at once, a double four if there is one.
    #[inline]
    fn first_unstoppable(&self, side: usize) -> Option<usize> {
        if !self.has_suspects() {
            return self.first(side, Force::DoubleFour);
        }
        self.double_fours(side).first().or_else(|| self.forcing_fouls(side).first())
    }

    /// Whether the waiter, who cannot win at once, has a move that no block answers.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        if !self.has_suspects() {
            return self.has(self.waiter(), Force::DoubleFour);
        }
        self.first_unstoppable(self.waiter()).is_some()
    }

    /// A cell where the waiter would win, if the side to move may take it.
    #[inline]
    pub fn block(&self) -> Option<usize> {
        self.first(self.waiter(), Force::Five).filter(|&cell| !self.is_forbidden(self.mover(), cell))
    }

    /// Whether the waiter wins next whatever is blocked.
    #[inline]
    pub fn is_past_blocking(&self) -> bool {
        match self.count(self.waiter(), Force::Five) {
            0 => false,
            1 => self.has_suspects() && self.block().is_none(),
            _ => true,
        }
    }

    /// A win of up to three moves that the patterns show. None is faster, and none of two moves is missed.
    #[inline]
    pub fn plain_win(&self) -> Option<Win> {
        let (me, other) = (self.mover(), self.waiter());
        if let Some(cell) = self.first(me, Force::Five) {
            return Some(Win { cell, moves: 1 });
        }
        if let Some(cell) = self.first(other, Force::Five) {
            let counters = self.count(other, Force::Five) == 1
                && self.reaches(me, cell, Force::Four)
                && self.unstoppable(me).contains(cell);
            return counters.then_some(Win { cell, moves: 2 });
        }
        if let Some(cell) = self.first_unstoppable(me) {
            return Some(Win { cell, moves: 2 });
        }
        // Two lines meet in one cell only, so a single stone cannot stop both. A four in reply might.
        let cell = self.first(me, Force::FourThree).or_else(|| self.first(me, Force::DoubleThree))?;
        (!self.has_at_least(other, Force::Four) && self.forks_are_sure()).then_some(Win { cell, moves: 3 })
    }

    /// In Renju, Black's fork may be forbidden or false, and White's leads only to a draw if it leaves Black
    /// nowhere to play. Black has no four here, so only double threes can be forbidden.
    fn forks_are_sure(&self) -> bool {
        let has_room =
            || self.empty.iter().nth(usize::from(self.count(BLACK, Force::DoubleThree)) + 1).is_some();
        !self.shape.is_renju() || (self.mover() != BLACK && has_room())
    }

    /// The moves that stop all of the waiter's unstoppable ones, given that it cannot win at once. In Renju
    /// one of them may also open another.
    pub fn parries(&self) -> CellSet {
        let other = self.waiter();
        self.legal(self.unstoppable(other).iter().fold(self.empty, |parries, cell| {
            // A stone takes away one of the wins at most.
            let wins = self.wins_after(other, cell);
            let is_open = wins.iter().count() == 2 || !self.reaches(other, cell, Force::DoubleFour);
            let blocks = if is_open { wins | CellSet::of(cell) } else { CellSet::of(cell) };
            let is_renju_threat = self.shape.is_renju() && !self.reaches(other, cell, Force::Five);
            parries & if is_renju_threat { blocks | self.parries_by_rule(cell, wins) } else { blocks }
        }))
    }

    /// The moves that meet the waiter's threats, if it has any. All others lose in two moves at most.
    pub fn answers(&self) -> Option<CellSet> {
        let (me, other) = (self.mover(), self.waiter());
        if self.has(other, Force::Five) {
            return Some(self.legal(self.at_least(other, Force::Five)));
        }
        self.is_threatened().then(|| self.parries() | self.legal(self.at_least(me, Force::Four)))
    }

    /// The cells that would win for `side` through a stone on `cell`.
    pub(super) fn wins_after(&self, side: usize, cell: usize) -> CellSet {
        let mut wins = CellSet::default();
        for (direction, code) in self.codes(side, cell).into_iter().enumerate() {
            if code < Pattern::Four as u8 {
                continue;
            }
            let stones = self.neighbourhood(cell, direction);
            let (blocked, sight) = (stones[1 - side], self.reader.sight);
            let mut bits = self.reader.completions(side, stones[side] & !blocked | 1 << sight, blocked);
            while bits != 0 {
                let steps = bits.trailing_zeros() as isize - sight as isize;
                wins.toggle(cell.wrapping_add_signed(steps * self.strides[direction]));
                bits &= bits - 1;
            }
        }
        wins
    }
}
