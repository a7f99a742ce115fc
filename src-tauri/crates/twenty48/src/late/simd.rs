//! One source serves every processor: it is compiled for the baseline, and again for AVX2.

/// `work` gains only as far as it is inlined.
#[inline(always)]
pub(crate) fn run<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has both.
        return unsafe { with_avx2(work) };
    }
    work()
}
