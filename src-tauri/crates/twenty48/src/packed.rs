//! Bitboards: a 3×3 or 4×4 board in one word, slid by table look-ups.

use std::sync::LazyLock;

use rand::{Rng, RngExt};

use crate::Board;

const LOW_BITS: u64 = 0x1111_1111_1111_1111;
/// Two tiles of this rank do not merge, since their sum would not fit.
pub(crate) const TOP_RANK: u8 = 15;

/// Four bits a cell and four cells a row. A 3×3 board leaves the last row and column empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Packed(pub u64);

impl Packed {
    /// For sides up to 4. Ranks above the top one are cut down to it.
    pub fn clamped(board: &Board) -> Self {
        let side = board.side();
        let nibble = |(cell, &rank): (usize, &u8)| {
            u64::from(rank.min(TOP_RANK)) << (cell / side * 16 + cell % side * 4)
        };
        Self(board.cells().iter().enumerate().map(nibble).sum())
    }

    pub fn ranks(self) -> [u8; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell)) as u8 & 15)
    }

    pub fn from_ranks(ranks: [u8; 16]) -> Self {
        Self(ranks.iter().rev().fold(0, |bits, &rank| bits << 4 | u64::from(rank)))
    }

    #[inline(always)]
    pub fn tile_sum(self) -> u32 {
        static SUMS: [u32; 256] = {
            let (mut sums, mut byte) = ([0; 256], 0);
            while byte < 256 {
                sums[byte] = (1 << (byte % 16) & !1) + (1 << (byte / 16) & !1);
                byte += 1;
            }
            sums
        };
        self.0.to_le_bytes().iter().map(|&byte| SUMS[usize::from(byte)]).sum()
    }

    /// `cell` is one bit of [`Grid::empty_cells`].
    pub fn with_tile(self, cell: u64, is_four: bool) -> Self {
        Self(self.0 | cell << u32::from(is_four))
    }

    /// Whether there is a tile of 16384 or more.
    #[inline(always)]
    pub fn has_16384(self) -> bool {
        self.0 >> 3 & self.0 >> 2 & self.0 >> 1 & LOW_BITS != 0
    }

    /// The lowest bit of each cell that holds this rank.
    #[inline(always)]
    pub fn cells_of_rank(self, rank: u8) -> u64 {
        let differences = self.0 ^ (LOW_BITS * u64::from(rank));
        let pairs = differences | differences >> 2;
        !(pairs | pairs >> 1) & LOW_BITS
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        self.swapped(0x0000_f0f0_0000_f0f0, 12).swapped(0x0000_0000_ff00_ff00, 24)
    }

    /// Left for right, on 4×4.
    #[inline(always)]
    pub fn mirrored(self) -> Self {
        self.swapped(0x0f0f_0f0f_0f0f_0f0f, 4).swapped(0x00ff_00ff_00ff_00ff, 8)
    }

    /// Top for bottom, on 4×4.
    #[inline(always)]
    pub fn flipped(self) -> Self {
        Self(self.0.swap_bytes()).swapped(0x00ff_00ff_00ff_00ff, 8)
    }

    /// Swaps the bits of `mask` with those `distance` higher.
    #[inline(always)]
    fn swapped(self, mask: u64, distance: u32) -> Self {
        let differing = (self.0 ^ self.0 >> distance) & mask;
        Self(self.0 ^ differing ^ differing << distance)
    }
}

#[derive(Clone, Copy, Default)]
struct RowSlide {
    left: u16,
    right: u16,
    /// The same pairs merge either way.
    gained: u32,
}

/// The rules for packed boards of one side.
pub(crate) struct Grid {
    rows: Box<[RowSlide; 1 << 16]>,
    cells: u64,
}

impl Grid {
    /// `None` if boards of this side do not fit in a word.
    pub fn of(side: usize) -> Option<&'static Self> {
        static GRIDS: [LazyLock<Grid>; 2] = [LazyLock::new(|| Grid::new(3)), LazyLock::new(|| Grid::new(4))];
        GRIDS.get(side.checked_sub(3)?).map(LazyLock::force)
    }

    fn new(side: usize) -> Self {
        let mut rows = Box::new([RowSlide::default(); 1 << 16]);
        let mirrored =
            |row: u16| (0..side).fold(0, |mirrored, cell| mirrored << 4 | (row >> (4 * cell)) & 15);
        for (row, slide) in (0..=u16::MAX).zip(rows.iter_mut()).take(1 << (4 * side)) {
            let (left, gained) = slide_left(row);
            *slide = RowSlide { left, right: mirrored(slide_left(mirrored(row)).0), gained };
        }
        Self { rows, cells: if side == 4 { LOW_BITS } else { 0x0111_0111_0111 } }
    }

    /// The board and the points after each of `Direction::ALL`, whether or not anything moves.
    #[inline(always)]
    pub fn slides(&self, board: Packed) -> [(Packed, u32); 4] {
        let (left, right, across) = self.slide_rows(board);
        let (up, down, along) = self.slide_rows(board.transposed());
        [(left, across), (right, across), (up.transposed(), along), (down.transposed(), along)]
    }

    #[inline(always)]
    fn slide_rows(&self, board: Packed) -> (Packed, Packed, u32) {
        let (mut left, mut right, mut gained) = (0, 0, 0);
        for shift in [0, 16, 32, 48] {
            let row = self.rows[usize::from((board.0 >> shift) as u16)];
            left |= u64::from(row.left) << shift;
            right |= u64::from(row.right) << shift;
            gained += row.gained;
        }
        (Packed(left), Packed(right), gained)
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    pub fn empty_cells(&self, board: Packed) -> u64 {
        board.cells_of_rank(0) & self.cells
    }

    /// For each empty cell, the board with a 2 there and with a 4.
    #[inline(always)]
    pub fn new_tiles(&self, slid: Packed) -> impl Iterator<Item = [Packed; 2]> + use<> {
        let mut empty = self.empty_cells(slid);
        std::iter::from_fn(move || {
            let cell = empty & empty.wrapping_neg();
            empty ^= cell;
            (cell != 0).then(|| [slid.with_tile(cell, false), slid.with_tile(cell, true)])
        })
    }

    /// Adds a random tile, if there is room.
    #[inline]
    pub fn deal(&self, board: Packed, four_in: u32, rng: &mut impl Rng) -> Packed {
        let mut empty = self.empty_cells(board);
        let draw: u64 = rng.random();
        let below = |bits: u64, bound: u32| ((bits & 0xffff_ffff) * u64::from(bound)) >> 32;
        for _ in 0..below(draw, empty.count_ones()) {
            empty &= empty - 1;
        }
        board.with_tile(empty & empty.wrapping_neg(), below(draw >> 32, four_in) == 0)
    }

    pub fn opening(&self, four_in: u32, rng: &mut impl Rng) -> Packed {
        let first = self.deal(Packed(0), four_in, rng);
        self.deal(first, four_in, rng)
    }
}

fn slide_left(row: u16) -> (u16, u32) {
    let mut ranks = (0..4).map(|cell| (row >> (4 * cell)) & 15).filter(|&rank| rank != 0).peekable();
    let (mut slid, mut gained, mut shift) = (0, 0, 0);
    while let Some(mut rank) = ranks.next() {
        if rank < TOP_RANK.into() && ranks.next_if_eq(&rank).is_some() {
            rank += 1;
            gained += 1 << rank;
        }
        slid |= rank << shift;
        shift += 4;
    }
    (slid, gained)
}
