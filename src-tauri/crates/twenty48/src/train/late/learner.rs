//! Moves the late network towards its samples: each row by its own rate (Adagrad), and the layers by Adam.

use std::io::{self, Read, Write};

use bytemuck::{Pod, Zeroable, bytes_of, bytes_of_mut, cast_slice, cast_slice_mut};
use rand::{RngExt, rngs::SmallRng};

use super::Sample;
use crate::{
    late::{
        LateNetwork, STEPS,
        inputs::{INPUTS, Inputs, ROWS, STAGE_ROWS, inputs},
        layers::{HIDDEN, LEAK, Layers, WIDTH, add_scaled, products, total},
        simd,
    },
    network::memory::{prefetch, zeroed_table},
};

const ROW_RATE: f32 = 0.07;
/// Added to a row's squared gradients, so that a small first error makes a small step.
const ROW_DAMPING: f32 = 1e-4;
/// The squared gradients fade over about this many samples, in sixteen steps.
const ROW_MEMORY: u64 = 32 << 20;
const LAYER_RATE: f32 = 0.0007;
const LAYER_BATCH: u64 = 256;
/// The layers' rate rises over this many samples, while Adam's averages are young.
const WARM_UP: f32 = 256_000.0;
const LOOK_AHEAD: usize = 2;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct FineEmbedding([f32; WIDTH]);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct RowUse {
    squared_gradients: f32,
    samples: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Adam {
    layers: Layers,
    gradient: Layers,
    mean: Layers,
    mean_square: Layers,
}

pub(super) struct Learner {
    rows: Vec<FineEmbedding>,
    uses: Vec<RowUse>,
    adam: Box<Adam>,
    /// `to_hidden` by hidden unit.
    to_rows: [[f32; WIDTH]; HIDDEN],
    /// A bit for each row that the network has yet to be given.
    changed: Vec<u64>,
    pub samples: u64,
}

impl Learner {
    /// It starts out sure of every board, with each sum of rows above 0.
    pub fn new(rng: &mut SmallRng) -> Self {
        let (mut rows, mut adam) = (zeroed_table(ROWS), bytemuck::zeroed_box::<Adam>());
        rows[STAGE_ROWS].fill(FineEmbedding([0.2; WIDTH]));
        let Layers { to_hidden, from_hidden, shortcut, offsets, .. } = &mut adam.layers;
        to_hidden.as_flattened_mut().fill_with(|| rng.random_range(-0.2..0.2));
        from_hidden.fill_with(|| rng.random_range(-0.55..0.25));
        shortcut.fill_with(|| rng.random_range(-0.3..0.1));
        offsets[0] = 3.0;
        let (to_rows, changed) = ([[0.0; WIDTH]; HIDDEN], vec![u64::MAX; ROWS.div_ceil(64)]);
        Self { rows, uses: zeroed_table(ROWS), adam, to_rows, changed, samples: 0 }
    }

    pub fn samples_of(&self, row: usize) -> u32 {
        self.uses[row].samples
    }

    pub fn learn(&mut self, samples: &[Sample], rate: f32) {
        simd::run(
            #[inline(always)]
            || {
                let mut upcoming = [[0; INPUTS]; LOOK_AHEAD];
                for step in 0..samples.len() + LOOK_AHEAD {
                    let rows = &mut upcoming[step % LOOK_AHEAD];
                    if let Some(sample) = step.checked_sub(LOOK_AHEAD) {
                        self.learn_one(rows, samples[sample].share, rate);
                    }
                    if let Some(sample) = samples.get(step) {
                        *rows = inputs(sample.board);
                        prefetch(&self.rows, rows);
                        prefetch(&self.uses, rows);
                    }
                }
            },
        );
    }

    /// The loss is the cross-entropy, whose gradient at the logit is the error itself.
    #[inline(always)]
    fn learn_one(&mut self, inputs: &Inputs, target: f32, rate: f32) {
        let mut active = [0.0; WIDTH];
        for &row in inputs {
            add_scaled(&mut active, &self.rows[row as usize].0, 1.0);
        }
        for sum in &mut active {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        let (hidden, share) = self.adam.layers.forward(&active);
        let gradient = self.backward(&active, &hidden, target - share);

        let squared = total(&products(&gradient, &gradient)) / WIDTH as f32;
        let mut steps = [1.0; INPUTS.next_multiple_of(8)];
        for (step, &row) in steps.iter_mut().zip(inputs) {
            let RowUse { squared_gradients, samples } = &mut self.uses[row as usize];
            (*squared_gradients, *samples) = (*squared_gradients + squared, samples.saturating_add(1));
            *step = *squared_gradients;
            self.changed[row as usize / 64] |= 1 << (row % 64);
        }
        for step in &mut steps {
            *step = rate * ROW_RATE / (*step + ROW_DAMPING).sqrt();
        }
        for (&step, &row) in steps.iter().zip(inputs) {
            add_scaled(&mut self.rows[row as usize].0, &gradient, step);
        }

        self.samples += 1;
        if self.samples.is_multiple_of(LAYER_BATCH) {
            self.step_layers(rate);
        }
        if self.samples.is_multiple_of(ROW_MEMORY / 16) {
            // The floor keeps the numbers clear of the slow subnormal range.
            self.uses.iter_mut().for_each(|it| it.squared_gradients = it.squared_gradients * 0.9375 + 1e-20);
        }
    }

    /// Adds to the layers' gradient, and returns that of each row.
    #[inline(always)]
    fn backward(&mut self, active: &[f32; WIDTH], hidden: &[f32; HIDDEN], error: f32) -> [f32; WIDTH] {
        let Adam { layers, gradient, .. } = &mut *self.adam;
        let mut at_hidden = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            at_hidden[unit] = error * layers.from_hidden[unit] * if hidden[unit] > 0.0 { 1.0 } else { LEAK };
        }
        let (active, at_hidden) = std::hint::black_box((active, &at_hidden));
        gradient.offsets[0] += error;
        add_scaled(&mut gradient.from_hidden, hidden, error);
        add_scaled(&mut gradient.shortcut, active, error);
        add_scaled(&mut gradient.biases, at_hidden, 1.0);
        for (row, &sum) in gradient.to_hidden.iter_mut().zip(active) {
            // Or else the compiler makes vectors across the rows, which is far slower.
            add_scaled(std::hint::black_box(row), at_hidden, sum);
        }
        let mut at_rows = [0.0; WIDTH];
        add_scaled(&mut at_rows, &layers.shortcut, error);
        for (weights, &slope) in self.to_rows.iter().zip(at_hidden) {
            add_scaled(&mut at_rows, weights, slope);
        }
        for lane in 0..WIDTH {
            at_rows[lane] = if active[lane] > 0.0 { at_rows[lane] } else { 0.0 };
        }
        at_rows
    }

    #[inline(always)]
    fn step_layers(&mut self, rate: f32) {
        let rate = rate * LAYER_RATE * (self.samples as f32 / WARM_UP).min(1.0);
        let Adam { layers, gradient, mean, mean_square } = &mut *self.adam;
        let [weights, gradients, means, squares] =
            [layers, gradient, mean, mean_square].map(|it| cast_slice_mut::<_, f32>(bytes_of_mut(it)));
        for (((weight, gradient), mean), square) in weights.iter_mut().zip(gradients).zip(means).zip(squares)
        {
            *mean = 0.9 * *mean + 0.1 * *gradient;
            *square = 0.998 * *square + 0.002 * *gradient * *gradient + 1e-20;
            *weight += rate * *mean / (square.sqrt() + 1e-6);
            *gradient = 0.0;
        }
        self.transpose();
    }

    fn transpose(&mut self) {
        let to_hidden = &self.adam.layers.to_hidden;
        self.to_rows = std::array::from_fn(|unit| std::array::from_fn(|lane| to_hidden[lane][unit]));
    }

    /// Gives the network what has been learnt, in its whole steps.
    pub fn publish(&mut self, network: &mut LateNetwork) {
        /// Adding this leaves a small number's nearest integer in the low bits.
        const ROUNDER: f32 = 12_582_912.0;
        const LIMIT: f32 = i8::MAX as f32 / STEPS;
        network.layers = self.adam.layers;
        self.transpose();
        let mut changed = Vec::new();
        for (word, bits) in (0u32..).zip(&mut self.changed) {
            while *bits != 0 {
                changed.push(word * 64 + bits.trailing_zeros());
                *bits &= *bits - 1;
            }
        }
        changed.truncate(changed.partition_point(|&row| (row as usize) < ROWS));
        simd::run(
            #[inline(always)]
            || {
                for (index, &row) in changed.iter().enumerate() {
                    let soon = changed.get(index + 8..index + 9).unwrap_or_default();
                    prefetch(&self.rows, soon);
                    prefetch(network.rows.as_slice(), soon);
                    let (fine, steps) = (&mut self.rows[row as usize].0, &mut network.rows[row as usize].0);
                    for lane in 0..WIDTH {
                        fine[lane] = fine[lane].clamp(-LIMIT, LIMIT);
                        steps[lane] = (fine[lane] * STEPS + ROUNDER).to_bits() as i8;
                    }
                }
            },
        );
    }

    pub fn write(&self, writer: &mut impl Write) -> io::Result<()> {
        [bytes_of(&self.samples), bytes_of(&*self.adam), cast_slice(&self.uses), cast_slice(&self.rows)]
            .into_iter()
            .try_for_each(|bytes| writer.write_all(bytes))
    }

    pub fn read(&mut self, reader: &mut impl Read) -> io::Result<()> {
        self.changed.fill(u64::MAX);
        let Self { samples, adam, uses, rows, .. } = self;
        [bytes_of_mut(samples), bytes_of_mut(&mut **adam), cast_slice_mut(uses), cast_slice_mut(rows)]
            .into_iter()
            .try_for_each(|bytes| reader.read_exact(bytes))
    }
}
