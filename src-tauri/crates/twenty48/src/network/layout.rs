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

/// What a lone 16384 has still to earn, as a share of what an 8192 in its place has.
const LONE_16384_SHARE: f32 = 0.75;

/// The weights whose sum, times `share`, is a board's value.
#[derive(Clone, Copy, Default)]
pub(crate) struct Features {
    /// Each is below [`Layout::weight_count`].
    pub indices: [u32; FEATURES],
    pub share: f32,
}

/// The tables of a network, end to end. 4×4 has a second stage of them for boards that hold both
/// 16384 and 8192, where the same small tiles are far more dangerous.
pub(crate) struct Layout {
    stages: Vec<[Tuple; TUPLES]>,
    weight_count: usize,
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Layout {
    pub fn of(side: usize) -> Option<&'static Self> {
        static LAYOUTS: [LazyLock<Layout>; 2] = [
            LazyLock::new(|| Layout::new(3, SHAPES_3X3, &[[10; TUPLES]])),
            // Shapes away from the corner seldom hold the largest tiles, so tell fewer apart.
            LazyLock::new(|| Layout::new(4, SHAPES_4X4, &[[14, 12, 14, 13], [15, 12, 15, 14]])),
        ];
        LAYOUTS.get(side.checked_sub(3)?).map(LazyLock::force)
    }

    fn new(side: u8, shapes: [[u8; 6]; TUPLES], radices: &[[u8; TUPLES]]) -> Self {
        let mut end = 0;
        let mut next_tuple = |shape, radix| {
            let tuple = Tuple::new(side, shape, radix, end);
            end = tuple.end();
            tuple
        };
        let stages = radices
            .iter()
            .map(|radix| std::array::from_fn(|tuple| next_tuple(shapes[tuple], radix[tuple])))
            .collect();
        Self {
            stages,
            weight_count: end as usize,
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2"),
        }
    }

    pub fn weight_count(&self) -> usize {
        self.weight_count
    }

    #[inline(always)]
    pub fn find(&self, board: Packed, features: &mut Features) {
        let [_, from_16384, from_32768] = board.giants();
        let (stage, share) = match self.stages.get(1) {
            Some(late) if is_late(board) => (late, 1.0),
            _ if from_16384 != 0 && from_32768 == 0 => (&self.stages[0], LONE_16384_SHARE),
            _ => (&self.stages[0], 1.0),
        };
        features.share = share;
        let indices = features.indices.as_chunks_mut().0;
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: the processor has AVX2.
            return unsafe { Tuple::index_all_avx2(stage, board, indices) };
        }
        Tuple::index_all(stage, board, indices);
    }
}

/// Whether a tile of at least 16384 has another of at least 8192 with it.
#[inline(always)]
pub(crate) fn is_late(board: Packed) -> bool {
    let [from_8192, from_16384, _] = board.giants();
    from_16384 != 0 && from_8192 & (from_8192 - 1) != 0
}
