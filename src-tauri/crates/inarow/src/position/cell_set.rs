use std::ops::{BitAnd, BitOr, Sub};

use crate::Shape;

const WORDS: usize = (Shape::LONGEST_SIDE as usize).pow(2).div_ceil(64);

/// A set of the cells of any board, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// The cells whose byte is `least` or more, eight at a time. No byte is over 127.
    #[inline]
    pub fn at_least(bytes: &[u8], least: u8) -> Self {
        const EACH_BYTE: u64 = u64::MAX / 255;
        /// Multiplying by this gathers the top bit of every byte into the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let bias = u64::from(128 - least) * EACH_BYTE;
        let mut set = Self::default();
        for (word, block) in set.0.iter_mut().zip(bytes.as_chunks::<64>().0) {
            for (index, &eight) in block.as_chunks().0.iter().enumerate() {
                let tops = (u64::from_le_bytes(eight) + bias) & (128 * EACH_BYTE);
                *word |= tops.wrapping_mul(GATHER) >> 56 << (8 * index);
            }
        }
        set
    }

    pub fn of(cell: usize) -> Self {
        Self::from_iter([cell])
    }

    #[inline]
    pub fn toggle(&mut self, cell: usize) {
        self.0[cell / 64] ^= 1 << (cell % 64);
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + bit)
        })
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.0[cell / 64] |= 1 << (cell % 64));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}
