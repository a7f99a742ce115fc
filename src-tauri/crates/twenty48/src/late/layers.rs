//! From the sum of a board's rows to its share of the ceiling. Sums run in a fixed order with no fused
//! steps, so every processor gives the same bits.

use std::hint::black_box;

use bytemuck::{Pod, Zeroable};

/// The numbers in a row.
pub(crate) const WIDTH: usize = 64;
pub(crate) const HIDDEN: usize = 16;
/// The slope of a hidden unit below 0, which keeps it learning.
pub(crate) const LEAK: f32 = 0.05;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Layers {
    pub to_hidden: [[f32; HIDDEN]; WIDTH],
    pub biases: [f32; HIDDEN],
    pub from_hidden: [f32; HIDDEN],
    /// Straight from the rows to the output.
    pub shortcut: [f32; WIDTH],
    /// Their sum is the output's bias. There are as many as fill a cache line.
    pub offsets: [f32; HIDDEN],
}

impl Layers {
    /// The hidden units and the share, for sums of rows that are cut off at 0.
    #[inline(always)]
    pub fn forward(&self, active: &[f32; WIDTH]) -> ([f32; HIDDEN], f32) {
        // Kept in memory, each number is spread over a vector by the load itself.
        let active = black_box(active);
        // Four sums, so that no addition waits for the one before.
        let [mut a, mut b, mut c, mut d] = [[0.0; HIDDEN]; 4];
        for (rows, factors) in self.to_hidden.as_chunks::<4>().0.iter().zip(active.as_chunks::<4>().0) {
            add_scaled(&mut a, &rows[0], factors[0]);
            add_scaled(&mut b, &rows[1], factors[1]);
            add_scaled(&mut c, &rows[2], factors[2]);
            add_scaled(&mut d, &rows[3], factors[3]);
        }
        let (mut hidden, mut terms) = ([0.0; HIDDEN], products(active, &self.shortcut));
        for unit in 0..HIDDEN {
            let sum = (a[unit] + b[unit]) + (c[unit] + d[unit]) + self.biases[unit];
            hidden[unit] = if sum > sum * LEAK { sum } else { sum * LEAK };
            terms[unit] += hidden[unit] * self.from_hidden[unit] + self.offsets[unit];
        }
        (hidden, logistic(total(&terms)))
    }
}

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    let row = *row;
    for lane in 0..N {
        sum[lane] += row[lane] * factor;
    }
}

/// Their [`total`] is the dot product.
#[inline(always)]
pub(crate) fn products(one: &[f32; WIDTH], other: &[f32; WIDTH]) -> [f32; HIDDEN] {
    let mut sums = [0.0; HIDDEN];
    for (one, other) in one.as_chunks::<HIDDEN>().0.iter().zip(other.as_chunks::<HIDDEN>().0) {
        for lane in 0..HIDDEN {
            sums[lane] += one[lane] * other[lane];
        }
    }
    sums
}

#[inline(always)]
pub(crate) fn total(terms: &[f32; HIDDEN]) -> f32 {
    let terms = black_box(terms);
    let [a, b, c, d] =
        std::array::from_fn(|lane| (terms[lane] + terms[lane + 8]) + (terms[lane + 4] + terms[lane + 12]));
    (a + c) + (b + d)
}

/// Close to 1 / (1 + e⁻ˣ), without the system's `exp`, whose last bits differ between systems.
#[inline(always)]
fn logistic(logit: f32) -> f32 {
    let step = logit.clamp(-16.0, 16.0) / 32.0;
    let [up, down] = [1.0 + step, 1.0 - step].map(|base| (0..4).fold(base, |power, _| power * power));
    up / (up + down)
}
