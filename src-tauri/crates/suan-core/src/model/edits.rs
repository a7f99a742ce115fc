//! A version vector: how many times a document was changed in each sitting, wherever that was.

use std::collections::BTreeMap;

use super::*;

/// It needs no clock, so a wrong date cannot make an old copy pass for the newer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edits(BTreeMap<u32, u32>);

impl Edits {
    /// For a copy whose edits are lost. No other copy follows it.
    pub fn unknown() -> Self {
        Self(BTreeMap::from([(rand::random(), 1)]))
    }

    pub fn count(&mut self, sitting: u32) {
        let count = self.0.entry(sitting).or_default();
        *count = count.saturating_add(1);
    }

    /// Whether these are all of `earlier`'s edits, and more.
    pub fn follow(&self, earlier: &Self) -> bool {
        self != earlier && earlier.0.iter().all(|(sitting, count)| self.0.get(sitting) >= Some(count))
    }

    pub fn joined(mut self, other: &Self) -> Self {
        for (&sitting, &count) in &other.0 {
            let own = self.0.entry(sitting).or_default();
            *own = count.max(*own);
        }
        self
    }
}
