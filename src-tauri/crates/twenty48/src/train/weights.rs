//! Weights in training, each with its own learning rate (temporal coherence).

use std::{
    io::{self, Read, Write},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use crate::network::{
    layout::{FEATURES, Features, Layout},
    memory::{prefetch, zeroed_table},
};

/// Weights are fixed-point, since integers add up faster.
const UNITS_A_POINT: f32 = 1024.0;

/// Threads share these without locks: an update lost now and then does no harm.
pub(super) struct Weights {
    pub layout: &'static Layout,
    values: Vec<AtomicU32>,
    /// For each weight, the sum of its errors and the sum of their sizes, as `f32` bits.
    errors: Vec<[AtomicU32; 2]>,
}

impl Weights {
    pub fn new(layout: &'static Layout) -> Self {
        let count = layout.weight_count();
        Self { layout, values: zeroed_table(count), errors: zeroed_table(count) }
    }

    #[inline(always)]
    pub fn prepare_to_read(&self, features: &Features) {
        prefetch(&self.values, &features.indices);
    }

    #[inline(always)]
    pub fn prepare_to_learn(&self, features: &Features) {
        prefetch(&self.values, &features.indices);
        prefetch(&self.errors, &features.indices);
    }

    #[inline(always)]
    pub fn value(&self, features: &Features) -> f32 {
        // SAFETY: the layout made these indices, and the table has all its weights.
        let weight = |index: u32| unsafe { self.values.get_unchecked(index as usize) }.load(Relaxed);
        let sum = features.indices.iter().fold(0u32, |sum, &index| sum.wrapping_add(weight(index)));
        sum as i32 as f32 / UNITS_A_POINT * features.share
    }

    /// Moves a board's value towards `target` and returns the new value. A weight whose errors
    /// have cancelled out moves little; one whose errors all point one way moves at the full rate.
    #[inline(always)]
    pub fn learn(&self, features: &Features, target: f32, rate: f32) -> f32 {
        let value = self.value(features);
        let error = target - value;
        let full_step = error * rate * UNITS_A_POINT / FEATURES as f32;
        let mut moved = 0i32;
        for &index in &features.indices {
            let (weight, [sum, size]) = (&self.values[index as usize], &self.errors[index as usize]);
            let new_sum = f32::from_bits(sum.load(Relaxed)) + error;
            let new_size = f32::from_bits(size.load(Relaxed)) + error.abs();
            sum.store(new_sum.to_bits(), Relaxed);
            size.store(new_size.to_bits(), Relaxed);
            let step = (full_step * new_sum.abs() / (new_size + 1.0)) as i32;
            weight.store(weight.load(Relaxed).wrapping_add_signed(step), Relaxed);
            moved = moved.wrapping_add(step);
        }
        value + moved as f32 / UNITS_A_POINT
    }

    /// Each weight in points, with the sum of the errors' sizes: a measure of how much it was used.
    pub fn with_use(&self) -> impl Iterator<Item = (f32, f32)> {
        self.values.iter().zip(&self.errors).map(|(value, [_, size])| {
            (value.load(Relaxed) as i32 as f32 / UNITS_A_POINT, f32::from_bits(size.load(Relaxed)))
        })
    }

    pub fn write(&self, writer: &mut impl Write) -> io::Result<()> {
        self.blocks().try_for_each(|block| {
            let words: Vec<u32> = block.iter().map(|word| word.load(Relaxed).to_le()).collect();
            writer.write_all(bytemuck::cast_slice(&words))
        })
    }

    pub fn read(&self, reader: &mut impl Read) -> io::Result<()> {
        self.blocks().try_for_each(|block| {
            let mut words = vec![0u32; block.len()];
            reader.read_exact(bytemuck::cast_slice_mut(&mut words))?;
            block.iter().zip(words).for_each(|(word, read)| word.store(u32::from_le(read), Relaxed));
            Ok(())
        })
    }

    fn blocks(&self) -> impl Iterator<Item = &[AtomicU32]> {
        self.values.chunks(1 << 16).chain(self.errors.as_flattened().chunks(1 << 16))
    }
}
