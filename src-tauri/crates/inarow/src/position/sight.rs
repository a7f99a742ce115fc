//! What the network reads from a position.

use super::{Crossing, Position, SLOTS};
use crate::{Point, Shape};

/// How many cells a window holds on either side of its own.
pub const WINDOW_REACH: u32 = 4;

impl Position {
    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    pub fn point(&self, cell: usize) -> Point {
        self.places[cell].point
    }

    #[inline(always)]
    pub fn crossing(&self, side: usize, cell: usize) -> Crossing {
        self.prospects.cells[cell % SLOTS].crossings[side % 2]
    }

    /// The moves and passes that can be taken back.
    #[inline(always)]
    pub fn plies(&self) -> usize {
        self.frames.len()
    }

    /// The key that it had after so many plies, if there have been that many.
    #[inline(always)]
    pub fn key_after(&self, plies: usize) -> Option<u64> {
        self.frames.get(plies).map(|frame| frame.key).or((plies == self.plies()).then_some(self.key))
    }

    #[inline(always)]
    pub fn played_since(&self, plies: usize) -> impl Iterator<Item = usize> {
        self.frames[plies..].iter().filter_map(|frame| frame.cell)
    }

    /// The cells on both sides of `cell`, a bit each: the first player's stones in the low byte, and the
    /// second's in the high one. Beyond the edge, both are set.
    #[inline(always)]
    pub fn window(&self, cell: usize, direction: usize) -> u16 {
        let (line, bit) = self.places[cell].lines[direction];
        window(self.lines[usize::from(line)], bit.into())
    }

    /// The empty cells whose patterns along `direction` a stone on `cell` can change, with their windows.
    #[inline(always)]
    pub fn onlookers(&self, cell: usize, direction: usize) -> impl Iterator<Item = (usize, u16)> {
        let ((line, bit), stride) = (self.places[cell].lines[direction], self.strides[direction]);
        let stones = self.lines[usize::from(line)];
        let mut empty = !(stones[0] | stones[1]) & self.reader.mask() << (u32::from(bit) - self.reader.sight);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                (empty != 0).then(|| {
                    let at = empty.trailing_zeros();
                    empty &= empty - 1;
                    (cell.wrapping_add_signed((at as isize - bit as isize) * stride), window(stones, at))
                })
            },
        )
    }
}

#[inline(always)]
fn window([first, second]: [u64; 2], bit: u32) -> u16 {
    let around = |stones: u64| stones >> (bit - WINDOW_REACH) & 0x1ff;
    let both = around(first) | around(second) << 9;
    (both & 0xf | both >> 1 & 0xff0 | both >> 2 & 0xf000) as u16
}
