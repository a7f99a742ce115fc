//! N-tuple networks: the value of a board after a slide is a sum of weights, looked up by its tiles.

pub(crate) mod file;
pub(crate) mod layout;
pub(crate) mod memory;
mod tuple;

use std::sync::{Arc, LazyLock};

use layout::{Features, Layout};

use crate::{EngineError, late::CachedNetwork};

/// What a file of weights holds: the tuples' weights, rounded to whole steps, and the late network.
pub(crate) struct Network {
    pub side: usize,
    pub layout: &'static Layout,
    /// As many as the layout has.
    weights: Vec<i16>,
    points_a_step: f32,
    /// On 4×4, the network that takes over from these weights.
    pub late: Option<CachedNetwork>,
}

impl Network {
    /// The network inside the binary, unpacked on first use.
    pub fn shipped(side: usize) -> Result<Arc<Self>, EngineError> {
        static NETWORKS: [LazyLock<Option<Arc<Network>>>; 2] = [
            LazyLock::new(|| file::read(include_bytes!("../../weights/3x3.bin")).ok().map(Arc::new)),
            LazyLock::new(|| file::read(include_bytes!("../../weights/4x4.bin")).ok().map(Arc::new)),
        ];
        let network = side.checked_sub(3).and_then(|index| NETWORKS.get(index));
        network.and_then(|network| (**network).clone()).ok_or(EngineError::Weights)
    }

    #[inline(always)]
    pub fn prepare_to_read(&self, features: &Features) {
        memory::prefetch(&self.weights, &features.indices);
    }

    /// The points still expected. Never 0, so that a live board always beats a lost one.
    #[inline(always)]
    pub fn value(&self, features: &Features) -> f32 {
        // SAFETY: the layout made these indices, and the table has all its weights.
        let weight = |&index: &u32| i32::from(unsafe { *self.weights.get_unchecked(index as usize) });
        let steps: i32 = features.indices.iter().map(weight).sum();
        (steps as f32 * self.points_a_step * features.share).max(1.0)
    }
}
