//! A transposition table: eight bytes remembered for each 64-bit key, the newest winning a slot.

pub(crate) struct Table {
    slots: Vec<[u64; 2]>,
}

impl Table {
    /// Takes `16 << bits` bytes.
    pub fn new(bits: u32) -> Self {
        Self { slots: vec![[0; 2]; 1 << bits] }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<[u8; 8]> {
        let [stored, data] = self.slots[self.slot(key)];
        (stored == key).then_some(data.to_le_bytes())
    }

    #[inline]
    pub fn put(&mut self, key: u64, data: [u8; 8]) {
        let slot = self.slot(key);
        self.slots[slot] = [key, u64::from_le_bytes(data)];
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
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
