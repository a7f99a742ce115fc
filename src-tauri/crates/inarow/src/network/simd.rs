//! The network's arithmetic is plain loops over short arrays, which the compiler turns into vector
//! instructions: SSE2 or NEON, which every processor of its kind has, and AVX2 where that is found.
//! Every sum has a fixed order, so they all give the same answer.

#[derive(Clone, Copy)]
pub struct Simd {
    has_avx2: bool,
}

impl Simd {
    pub const PORTABLE: Self = Self { has_avx2: false };

    pub fn widest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self { has_avx2: true };
        }
        Self::PORTABLE
    }

    /// `work` gains only as far as it is inlined.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has AVX2.
        if self.has_avx2 { unsafe { with_avx2(work) } } else { work() }
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for lane in 0..N {
        sum[lane] += row[lane] * factor;
    }
}

/// `start`, plus each row times its input.
#[inline(always)]
pub fn combine<const M: usize, const N: usize>(
    mut start: [f32; N],
    rows: &[[f32; N]; M],
    inputs: &[f32; M],
) -> [f32; N] {
    for (row, &input) in rows.iter().zip(inputs) {
        add_scaled(&mut start, row, input);
    }
    start
}

/// `N` is a multiple of 8.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}

#[inline(always)]
pub fn positive<const N: usize>(mut lanes: [f32; N]) -> [f32; N] {
    for lane in &mut lanes {
        *lane = if *lane > 0.0 { *lane } else { 0.0 };
    }
    lanes
}
