//! The network in floating point, forwards and backwards. It is taught by two cross-entropies: of the
//! chance of winning, and of the best move.

use super::example::{Cell, Example};
use crate::network::{
    head::{HIDDEN, Head, INPUTS, POOLING},
    parameters::{CHANNELS, MOST_ACTIVITY, Parameters, STEPS},
    simd::{add_scaled, dot},
};

const CEILING: f32 = MOST_ACTIVITY as f32 / STEPS;
/// A chance tells far less than a move does, and would be drowned out.
pub const CHANCE_WEIGHT: f32 = 4.0;

/// Sums of cross-entropies, in nats. That of the chance is what exceeds a perfect answer's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    chance: (f64, u32),
    best_move: (f64, u32),
}

impl Losses {
    pub fn mean_of_chance(self) -> f64 {
        self.chance.0 / f64::from(self.chance.1.max(1))
    }

    pub fn mean_of_move(self) -> f64 {
        self.best_move.0 / f64::from(self.best_move.1.max(1))
    }
}

/// What the network made of an example.
pub struct Pass {
    activities: Vec<[f32; INPUTS]>,
    inputs: [f32; INPUTS],
    first: [f32; HIDDEN],
    second: [f32; HIDDEN],
    taste: [f32; INPUTS],
    pub log_odds: f32,
    /// For each cell of the example.
    pub appeals: Vec<f32>,
}

impl Pass {
    #[inline(always)]
    pub fn new(parameters: &Parameters, example: &Example) -> Self {
        let head = &parameters.head;
        let (mut inputs, mut activities) = ([0.0; INPUTS], Vec::with_capacity(example.cells.len()));
        for cell in &example.cells {
            let activity = activity(parameters, cell);
            add_scaled(&mut inputs, &activity, POOLING);
            activities.push(activity);
        }
        let first = head.first_layer(&inputs, &example.facts);
        let (second, taste) = (head.second_layer(&first), head.taste(&first));
        let mut appeals = vec![f32::NEG_INFINITY; example.cells.len()];
        for ((cell, activity), appeal) in example.cells.iter().zip(&activities).zip(&mut appeals) {
            if cell.is_move {
                let plain =
                    head.plain_appeal(cell.crossings.map(usize::from), cell.distances.map(usize::from));
                *appeal = dot(activity, &taste) + plain;
            }
        }
        Self { log_odds: head.log_odds(&first, &second), activities, inputs, first, second, taste, appeals }
    }

    pub fn add_losses(&self, example: &Example, losses: &mut Losses) {
        let entropy = |truth: f32, said: f32| {
            let said = said.clamp(1e-6, 1.0 - 1e-6);
            -(truth * said.ln() + (1.0 - truth) * (1.0 - said).ln())
        };
        let excess = entropy(example.chance, self.chance()) - entropy(example.chance, example.chance);
        losses.chance = (losses.chance.0 + f64::from(excess), losses.chance.1 + 1);
        if let Some(best) = example.best {
            let surprise = -self.move_chances()[best].max(1e-9).ln();
            losses.best_move = (losses.best_move.0 + f64::from(surprise), losses.best_move.1 + 1);
        }
    }

    #[inline(always)]
    pub fn add_slopes(&self, parameters: &Parameters, example: &Example, slopes: &mut Parameters) {
        let mut errors = vec![0.0; example.cells.len()];
        if let Some(best) = example.best {
            errors = self.move_chances();
            errors[best] -= 1.0;
        }
        let mut of_taste = [0.0; INPUTS];
        for ((cell, activity), &error) in example.cells.iter().zip(&self.activities).zip(&errors) {
            add_scaled(&mut of_taste, activity, error);
            for role in 0..2 {
                slopes.head.crossing_appeal[role][usize::from(cell.crossings[role])] += error;
                slopes.head.distance_appeal[role][usize::from(cell.distances[role])] += error;
            }
        }
        let of_inputs = self.through_head(&parameters.head, example, &of_taste, &mut slopes.head);
        for ((cell, activity), &error) in example.cells.iter().zip(&self.activities).zip(&errors) {
            if !cell.is_active {
                continue;
            }
            for role in 0..2 {
                let mut slope = [0.0; CHANNELS];
                for (channel, slope) in slope.iter_mut().enumerate() {
                    let input = role * CHANNELS + channel;
                    let is_free = (activity[input] > 0.0) & (activity[input] < CEILING);
                    *slope =
                        if is_free { of_inputs[input] * POOLING + self.taste[input] * error } else { 0.0 };
                }
                for line in cell.lines[role] {
                    add_scaled(&mut slopes.lines[usize::from(line)], &slope, 1.0);
                }
                add_scaled(&mut slopes.crossings[usize::from(cell.crossings[role])][0], &slope, 1.0);
                add_scaled(&mut slopes.crossings[usize::from(cell.crossings[1 - role])][1], &slope, 1.0);
            }
        }
    }

    /// Returns the slopes of the head's inputs.
    #[inline(always)]
    fn through_head(
        &self,
        head: &Head,
        example: &Example,
        of_taste: &[f32; INPUTS],
        slopes: &mut Head,
    ) -> [f32; INPUTS] {
        let error = CHANCE_WEIGHT * (self.chance() - example.chance);
        add_scaled(&mut slopes.odds[0], &self.first, error);
        add_scaled(&mut slopes.odds[1], &self.second, error);
        let (mut of_second, mut of_first, mut of_inputs) = ([0.0; HIDDEN], [0.0; HIDDEN], [0.0; INPUTS]);
        for unit in (0..HIDDEN).filter(|&unit| self.second[unit] > 0.0) {
            of_second[unit] = error * head.odds[1][unit];
        }
        add_scaled(&mut slopes.second_bias, &of_second, 1.0);
        add_scaled(&mut slopes.taste_bias, of_taste, 1.0);
        for unit in (0..HIDDEN).filter(|&unit| self.first[unit] > 0.0) {
            add_scaled(&mut slopes.second[unit], &of_second, self.first[unit]);
            add_scaled(&mut slopes.taste[unit], of_taste, self.first[unit]);
            of_first[unit] = error * head.odds[0][unit]
                + dot(&head.second[unit], &of_second)
                + dot(&head.taste[unit], of_taste);
        }
        for fact in example.facts {
            add_scaled(&mut slopes.facts[usize::from(fact)], &of_first, 1.0);
        }
        for (input, slope) in of_inputs.iter_mut().enumerate() {
            add_scaled(&mut slopes.first[input], &of_first, self.inputs[input]);
            *slope = dot(&head.first[input], &of_first);
        }
        of_inputs
    }

    fn chance(&self) -> f32 {
        1.0 / (1.0 + (-self.log_odds).exp())
    }

    fn move_chances(&self) -> Vec<f32> {
        let top = self.appeals.iter().copied().fold(f32::MIN, f32::max);
        // Far below this, a chance would be a subnormal number, which is slow.
        let odds = |appeal: f32| if appeal > top - 16.0 { (appeal - top).exp() } else { 0.0 };
        let mut chances: Vec<f32> = self.appeals.iter().copied().map(odds).collect();
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        chances
    }
}

#[inline(always)]
fn activity(parameters: &Parameters, cell: &Cell) -> [f32; INPUTS] {
    let mut activity = [0.0; INPUTS];
    if !cell.is_active {
        return activity;
    }
    for (role, activity) in activity.as_chunks_mut::<CHANNELS>().0.iter_mut().enumerate() {
        let mut sum = parameters.crossings[usize::from(cell.crossings[role])][0];
        add_scaled(&mut sum, &parameters.crossings[usize::from(cell.crossings[1 - role])][1], 1.0);
        for line in cell.lines[role] {
            add_scaled(&mut sum, &parameters.lines[usize::from(line)], 1.0);
        }
        for (activity, sum) in activity.iter_mut().zip(sum) {
            *activity = sum.clamp(0.0, CEILING);
        }
    }
    activity
}
