//! Tables far larger than the caches, read at random.

use bytemuck::Zeroable;

/// A zeroed table, on huge pages where the system grants them: with small pages nearly every
/// look-up would miss the TLB too.
pub(crate) fn zeroed_table<T: Zeroable>(length: usize) -> Vec<T> {
    let mut table = Vec::<T>::with_capacity(length);
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = table.as_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        let bytes = (length * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if bytes > 0 {
            // SAFETY: the range lies inside the table, and this advice never changes its contents.
            unsafe { libc::madvise(start.add(skipped).cast_mut().cast(), bytes, libc::MADV_HUGEPAGE) };
        }
    }
    table.resize_with(length, T::zeroed);
    table
}

/// Starts loading entries that will be read soon.
#[inline(always)]
pub(crate) fn prefetch<T>(table: &[T], indices: &[u32]) {
    #[cfg(target_arch = "x86_64")]
    for &index in indices {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        const CACHE_LINE: usize = 64;
        let entry = table.as_ptr().wrapping_add(index as usize).cast::<i8>();
        for line in 0..size_of::<T>().div_ceil(CACHE_LINE) {
            // SAFETY: every x86-64 has SSE, and a prefetch may name any address.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(entry.wrapping_add(line * CACHE_LINE)) };
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (table, indices);
}
