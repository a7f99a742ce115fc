//! Keeps the last two of something large that is slow to work out, so that two games can use it side by side.

use std::sync::{Arc, Mutex, PoisonError};

const KEPT: usize = 2;

pub(crate) struct Recent<K, V>(Mutex<Vec<(K, Arc<V>)>>);

impl<K: PartialEq, V> Recent<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = latest.iter().position(|(other, _)| *other == key).map(|at| latest.remove(at).1);
        latest.truncate(KEPT - 1);
        let value = known.unwrap_or_else(|| Arc::new(make()));
        latest.insert(0, (key, value.clone()));
        value
    }
}
