//! Six cells, read as the digits of an index into a table, under each symmetry of the board.

use crate::packed::Packed;

pub(super) const SYMMETRIES: usize = 8;

pub(crate) struct Tuple {
    /// The first and the last three cells under each symmetry, padded to a 32-bit lane.
    halves: [[[u8; 4]; SYMMETRIES]; 2],
    /// How many ranks are told apart; higher ones read as the highest.
    radix: u8,
    start: u32,
}

impl Tuple {
    pub(super) fn new(side: u8, shape: [u8; 6], radix: u8, start: u32) -> Self {
        let image = |cell: u8, symmetry: usize| {
            let flip = |line: u8, bit: usize| if symmetry & bit == 0 { line } else { side - 1 - line };
            let (row, column) = (flip(cell / 4, 1), flip(cell % 4, 2));
            if symmetry & 4 == 0 { row * 4 + column } else { column * 4 + row }
        };
        let half = |[a, b, c]: [u8; 3]| {
            std::array::from_fn(|symmetry| [a, b, c, c].map(|cell| image(cell, symmetry)))
        };
        let [a, b, c, d, e, f] = shape;
        Self { halves: [half([a, b, c]), half([d, e, f])], radix, start }
    }

    pub fn end(&self) -> u32 {
        self.start + u32::from(self.radix).pow(6)
    }

    fn index_of(&self, ranks: [u8; 6]) -> u32 {
        let digits = ranks.into_iter().map(|rank| u32::from(rank.min(self.radix - 1)));
        self.start + digits.fold(0, |sum, digit| sum * u32::from(self.radix) + digit)
    }

    pub(super) fn index_all(tuples: &[Self], board: Packed, indices: &mut [[u32; SYMMETRIES]]) {
        let ranks = board.ranks();
        for (tuple, indices) in tuples.iter().zip(indices) {
            *indices = std::array::from_fn(|symmetry| {
                let [[a, b, c, _], [d, e, f, _]] = tuple.halves.map(|half| half[symmetry]);
                tuple.index_of([a, b, c, d, e, f].map(|cell| ranks[usize::from(cell & 15)]))
            });
        }
    }

    /// [`Self::index_all`] with a symmetry in each lane.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    pub(super) fn index_all_avx2(tuples: &[Self; 4], board: Packed, indices: &mut [[u32; SYMMETRIES]]) {
        use std::arch::x86_64::*;

        use bytemuck::cast;

        let nibbles = _mm256_set1_epi64x(board.0 as i64);
        let bytes = _mm256_unpacklo_epi8(nibbles, _mm256_srli_epi64::<4>(nibbles));
        let ranks = _mm256_and_si256(bytes, _mm256_set1_epi8(15));
        for (tuple, indices) in tuples.iter().zip(indices) {
            let radix = i32::from(tuple.radix);
            let digits = _mm256_min_epu8(ranks, _mm256_set1_epi8(tuple.radix as i8 - 1));
            // Digits a, b, c become the 16-bit pair (a·radix + b, c).
            let pair_places = _mm256_set1_epi32(radix | 1 << 8 | 1 << 16);
            let half_places = _mm256_set1_epi32(radix | 1 << 16);
            let half = |cells: [[u8; 4]; SYMMETRIES]| {
                let pairs = _mm256_maddubs_epi16(_mm256_shuffle_epi8(digits, cast(cells)), pair_places);
                _mm256_madd_epi16(pairs, half_places)
            };
            let high = _mm256_madd_epi16(half(tuple.halves[0]), _mm256_set1_epi32(radix.pow(3)));
            let low = _mm256_add_epi32(half(tuple.halves[1]), _mm256_set1_epi32(tuple.start as i32));
            *indices = cast(_mm256_add_epi32(high, low));
        }
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;

    #[test]
    fn vector_instructions_find_the_same_weights_as_the_portable_path() {
        if !is_x86_feature_detected!("avx2") {
            return;
        }
        let tuples = [(3, 10), (4, 12), (4, 14), (4, 15)]
            .map(|(side, radix)| Tuple::new(side, [0, 1, 2, 5, 6, 9], radix, u32::from(radix) * 1000));
        let mut rng = SmallRng::seed_from_u64(1);
        for _ in 0..1000 {
            let board = Packed(rng.random());
            let (mut portable, mut vector) = ([[0; SYMMETRIES]; 4], [[0; SYMMETRIES]; 4]);
            Tuple::index_all(&tuples, board, &mut portable);
            // SAFETY: the processor has AVX2.
            unsafe { Tuple::index_all_avx2(&tuples, board, &mut vector) };
            assert_eq!(portable, vector);
            for (tuple, indices) in tuples.iter().zip(portable) {
                assert!(indices.iter().all(|index| (tuple.start..tuple.end()).contains(index)));
            }
        }
    }
}
