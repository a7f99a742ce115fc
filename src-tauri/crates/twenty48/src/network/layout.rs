//! Which weights a board uses.

use std::sync::LazyLock;

use super::tuple::{SYMMETRIES, Tuple};
use crate::packed::Packed;

const TUPLES: usize = 4;
pub(crate) const FEATURES: usize = TUPLES * SYMMETRIES;

/// Cells as numbered on a packed board. The 4×4 shapes are Matsuzaki's.
const SHAPES_4X4: [[u8; 6]; TUPLES] =
    [[0, 1, 2, 4, 5, 6], [4, 5, 6, 7, 8, 9], [0, 1, 2, 3, 4, 5], [2, 3, 4, 5, 6, 9]];
const SHAPES_3X3: [[u8; 6]; TUPLES] =
    [[0, 1, 2, 4, 5, 6], [0, 1, 2, 4, 5, 8], [0, 1, 2, 4, 5, 9], [0, 1, 4, 5, 6, 10]];

/// Training stops at 16384, which is taken to earn this share of what an 8192 in its place would.
const SHARE_OF_16384: f32 = 0.75;

/// The weights whose sum, times `share`, is a board's value.
#[derive(Clone, Copy, Default)]
pub(crate) struct Features {
    /// Each is below [`Layout::weight_count`].
    pub indices: [u32; FEATURES],
    pub share: f32,
}

/// The tables of a network, end to end.
pub(crate) struct Layout {
    tuples: [Tuple; TUPLES],
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Layout {
    pub fn of(side: usize) -> Option<&'static Self> {
        static LAYOUTS: [LazyLock<Layout>; 2] = [
            LazyLock::new(|| Layout::new(3, SHAPES_3X3, [10; TUPLES])),
            // Shapes away from the corner seldom hold the largest tiles, so tell fewer apart.
            LazyLock::new(|| Layout::new(4, SHAPES_4X4, [14, 12, 14, 13])),
        ];
        LAYOUTS.get(side.checked_sub(3)?).map(LazyLock::force)
    }

    fn new(side: u8, shapes: [[u8; 6]; TUPLES], radices: [u8; TUPLES]) -> Self {
        let mut end = 0;
        let tuples = std::array::from_fn(|index| {
            let tuple = Tuple::new(side, shapes[index], radices[index], end);
            end = tuple.end();
            tuple
        });
        Self {
            tuples,
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2"),
        }
    }

    pub fn weight_count(&self) -> usize {
        self.tuples[TUPLES - 1].end() as usize
    }

    #[inline(always)]
    pub fn find(&self, board: Packed, features: &mut Features) {
        features.share = if board.has_16384() { SHARE_OF_16384 } else { 1.0 };
        let indices = features.indices.as_chunks_mut().0;
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: the processor has AVX2.
            return unsafe { Tuple::index_all_avx2(&self.tuples, board, indices) };
        }
        Tuple::index_all(&self.tuples, board, indices);
    }
}
