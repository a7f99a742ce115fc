//! The transposition table: values already found, by position and depth.

const INDEX_BITS: u32 = 14;
/// The low bits of a stamp hold the depth, and the rest count searches.
const DEPTHS: u32 = 32;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    stamp: u32,
    value: f32,
}

/// Small enough to stay in a core's own cache. A new entry replaces whatever is in its place.
pub(super) struct Table {
    entries: Vec<Entry>,
    search: u32,
}

impl Table {
    pub fn new() -> Self {
        Self { entries: vec![Entry::default(); 1 << INDEX_BITS], search: DEPTHS }
    }

    pub fn forget(&mut self) {
        match self.search.checked_add(DEPTHS) {
            Some(next) => self.search = next,
            None => *self = Self::new(),
        }
    }

    #[inline(always)]
    pub fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let entry = &self.entries[index(key, depth)];
        (entry.key == key && entry.stamp == self.search + u32::from(depth)).then_some(entry.value)
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, depth: u8, value: f32) {
        self.entries[index(key, depth)] = Entry { key, stamp: self.search + u32::from(depth), value };
    }
}

#[inline(always)]
fn index(key: u64, depth: u8) -> usize {
    ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize ^ usize::from(depth)
}
