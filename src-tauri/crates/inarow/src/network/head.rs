//! The dense layers: from the sum of the cells' activities to the chance of winning, and to what makes a move good.

use bytemuck::{Pod, Zeroable};

use super::{
    inputs::{CROSSINGS, DISTANCES, FACTS, Facts},
    parameters::CHANNELS,
    simd::{add_scaled, combine, dot, positive},
};

/// The mover's channels, then the waiter's.
pub const INPUTS: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;
/// What one unit of activity adds to an input.
pub const POOLING: f32 = 1.0 / 16.0;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub first: [[f32; HIDDEN]; INPUTS],
    pub facts: [[f32; HIDDEN]; FACTS],
    pub second: [[f32; HIDDEN]; HIDDEN],
    pub second_bias: [f32; HIDDEN],
    /// To the log odds of winning, from each hidden layer.
    pub odds: [[f32; HIDDEN]; 2],
    pub taste: [[f32; INPUTS]; HIDDEN],
    pub taste_bias: [f32; INPUTS],
    /// What a move's crossings and distances add to its appeal, for the mover's and the waiter's.
    pub crossing_appeal: [[f32; CROSSINGS]; 2],
    pub distance_appeal: [[f32; DISTANCES]; 2],
}

impl Head {
    #[inline(always)]
    pub fn first_layer(&self, inputs: &[f32; INPUTS], facts: &Facts) -> [f32; HIDDEN] {
        let mut sum = [0.0; HIDDEN];
        for &fact in facts {
            add_scaled(&mut sum, &self.facts[usize::from(fact)], 1.0);
        }
        positive(combine(sum, &self.first, inputs))
    }

    #[inline(always)]
    pub fn second_layer(&self, first: &[f32; HIDDEN]) -> [f32; HIDDEN] {
        positive(combine(self.second_bias, &self.second, first))
    }

    #[inline(always)]
    pub fn log_odds(&self, first: &[f32; HIDDEN], second: &[f32; HIDDEN]) -> f32 {
        dot(&self.odds[0], first) + dot(&self.odds[1], second)
    }

    /// What each channel of a cell's activity adds to the appeal of moving there.
    #[inline(always)]
    pub fn taste(&self, first: &[f32; HIDDEN]) -> [f32; INPUTS] {
        combine(self.taste_bias, &self.taste, first)
    }

    /// The rest of a move's appeal.
    #[inline(always)]
    pub fn plain_appeal(&self, crossings: [usize; 2], distances: [usize; 2]) -> f32 {
        let of = |role: usize| {
            self.crossing_appeal[role][crossings[role]] + self.distance_appeal[role][distances[role]]
        };
        of(0) + of(1)
    }
}
