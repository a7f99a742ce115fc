//! Most boards in a search came up in the one before, or by another order of moves, so their shares are kept.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{LateNetwork, lap::Ceilings};
use crate::{network::memory::zeroed_table, packed::Packed};

/// The top bits of a board's hash choose its slot. The slot holds the rest, and the share in their place.
const SLOT_BITS: u32 = 17;
const SHARE_STEPS: u64 = (1 << SLOT_BITS) - 1;
const BATCH: usize = 32;

/// Threads share the slots without locks. A share is rounded alike whether it was kept or not.
pub(crate) struct CachedNetwork {
    pub network: LateNetwork,
    pub ceilings: Ceilings,
    slots: Vec<AtomicU64>,
}

impl CachedNetwork {
    pub fn new(network: LateNetwork) -> Self {
        Self { ceilings: network.ceilings(), network, slots: zeroed_table(1 << SLOT_BITS) }
    }

    /// Appends each board's share. None is 0, so that a live board always beats a lost one.
    pub fn shares(&self, boards: &[Packed], shares: &mut Vec<f32>) {
        let share_in = |slot: u64| (slot & SHARE_STEPS) as f32 * (1.0 / SHARE_STEPS as f32);
        for boards in boards.chunks(BATCH) {
            let (mut missing, mut places, mut count) = ([Packed(0); BATCH], [0; BATCH], 0);
            for &board in boards {
                let (slot, tag) = self.slot(board);
                let found = slot.load(Relaxed);
                (missing[count], places[count]) = (board, shares.len());
                count += usize::from(!(1..=SHARE_STEPS).contains(&(found ^ tag)));
                shares.push(share_in(found));
            }
            if count == 0 {
                continue;
            }
            let mut new = [0.0; BATCH];
            self.network.shares(&missing[..count], &mut new);
            for index in 0..count {
                let (slot, tag) = self.slot(missing[index]);
                let filled = tag | ((new[index] * SHARE_STEPS as f32) as u64).clamp(1, SHARE_STEPS);
                slot.store(filled, Relaxed);
                shares[places[index]] = share_in(filled);
            }
        }
    }

    /// No two boards have the same slot and tag, since the hash can be undone.
    #[inline(always)]
    fn slot(&self, board: Packed) -> (&AtomicU64, u64) {
        let hash = (board.0 ^ board.0 >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (&self.slots[(hash >> (64 - SLOT_BITS)) as usize], hash << SLOT_BITS)
    }
}
