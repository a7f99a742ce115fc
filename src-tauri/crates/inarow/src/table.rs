//! A transposition table: eight bytes remembered for each 64-bit key, the newest winning a slot.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Threads share it without locks. A key is stored mixed with its data, so a slot that two
/// threads wrote at once matches neither.
// On cache lines of its own: every thread reads it, and what lies beside it may be written at every node.
#[repr(align(128))]
pub(crate) struct Table {
    slots: Vec<[AtomicU64; 2]>,
}

impl Table {
    /// Takes `16 << bits` bytes.
    pub fn new(bits: u32) -> Self {
        Self { slots: bytemuck::zeroed_vec(1 << bits) }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<[u8; 8]> {
        let [check, data] = self.slot(key);
        let data = data.load(Relaxed);
        (check.load(Relaxed) ^ data == key).then_some(data.to_le_bytes())
    }

    #[inline]
    pub fn put(&self, key: u64, bytes: [u8; 8]) {
        let [check, data] = self.slot(key);
        check.store(key ^ u64::from_le_bytes(bytes), Relaxed);
        data.store(u64::from_le_bytes(bytes), Relaxed);
    }

    /// Starts loading a slot that will be read soon.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        let _slot: *const _ = self.slot(key);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_slot.cast())
        };
    }

    #[inline]
    fn slot(&self, key: u64) -> &[AtomicU64; 2] {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }
}

/// The SplitMix64 step, which turns any small number into a key.
#[inline]
pub(crate) fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
