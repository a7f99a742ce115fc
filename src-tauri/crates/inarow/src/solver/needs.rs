//! A small position as the solver sees it: only the lines that each side can still make.

use crate::table::scramble;

/// The weight of a finished line. One that lacks `n` stones weighs `FULL >> n`.
pub const FULL: u32 = 1 << 16;

/// A line that one side can still make. Cells are bits.
#[derive(Clone, Copy)]
pub struct Need {
    /// The empty cells that it lacks.
    pub cells: u32,
    /// The empty cells that would make it too long.
    pub flanks: u32,
    pub count: u8,
}

impl Need {
    pub fn after_own(self, cell: u32) -> Option<Self> {
        let count = self.count - u8::from(self.cells & cell != 0);
        (self.flanks & cell == 0).then_some(Self { cells: self.cells & !cell, count, ..self })
    }

    pub fn after_other(self, cell: u32) -> Option<Self> {
        (self.cells & cell == 0).then_some(Self { flanks: self.flanks & !cell, ..self })
    }

    pub fn key(self) -> u64 {
        scramble(u64::from(self.flanks) << 32 | u64::from(self.cells))
    }
}

/// What one side threatens.
#[derive(Default)]
pub struct Menace {
    /// Cells that win at once.
    pub wins: u32,
    /// Cells that leave a win for the next move.
    pub checks: u32,
    /// Cells that leave two.
    pub forks: u32,
}

impl Menace {
    pub fn of(needs: &[Need]) -> Self {
        let mut menace = Self::default();
        for (index, need) in needs.iter().enumerate() {
            if need.count == 1 {
                menace.wins |= need.cells;
            } else if need.count == 2 {
                let is_twin = |other: &Need| other.cells == need.cells;
                if menace.checks & need.cells == need.cells && needs[..index].iter().any(is_twin) {
                    continue;
                }
                menace.forks |= menace.checks & need.cells;
                menace.checks |= need.cells;
            }
        }
        menace
    }

    /// The cells that stop every fork: the fork's own cell, or one of its wins if it leaves just two.
    pub fn parries(&self, needs: &[Need]) -> u32 {
        bits(self.forks).map(|index| 1 << index).fold(u32::MAX, |parries, fork| {
            let pairs = needs.iter().filter(|need| need.count == 2 && need.cells & fork != 0);
            let cells = pairs.fold(0, |cells, need| cells | need.cells);
            parries & if cells.count_ones() == 3 { cells } else { fork }
        })
    }
}

/// Whether a greedy search finds separate pairs of cells with one inside each of the lines that lack at
/// most `moves`. The defender then blocks them all by answering each cell with its partner.
pub fn can_be_paired(needs: &[Need], moves: u8) -> bool {
    // No solvable shape has more than 64 lines.
    let (mut lines_through, mut open) = ([0_u64; 32], 0_u64);
    for (index, need) in needs.iter().enumerate().filter(|(_, need)| need.count <= moves) {
        open |= 1 << index;
        bits(need.cells).for_each(|cell| lines_through[cell] |= 1 << index);
    }
    let mut free = u32::MAX;
    loop {
        let tightest =
            bits(open).map(|index| needs[index].cells & free).min_by_key(|cells| cells.count_ones());
        let Some(cells) = tightest else { return true };
        let pairs = bits(cells).flat_map(|a| bits(cells & ((1_u32 << a) - 1)).map(move |b| (a, b)));
        let merit = |&(a, b): &(usize, usize)| {
            let (one, other) = (lines_through[a] & open, lines_through[b] & open);
            3 * (one & other).count_ones() as i32 - (one ^ other).count_ones() as i32
        };
        let Some((a, b)) = pairs.max_by_key(merit) else { return false };
        open &= !(lines_through[a] & lines_through[b]);
        free &= !(1 << a | 1 << b);
    }
}

pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}
