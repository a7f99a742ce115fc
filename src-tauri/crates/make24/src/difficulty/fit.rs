//! Learns the model's weights from people's times.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{
    HANDLING_SECONDS,
    features::{self, Feature},
    share, soft_minimum,
};
use crate::Puzzle;

const FOLDS: usize = 5;
const ROUNDS: i32 = 400;
const LEARNING_RATE: f64 = 0.04;
const WEIGHT_DECAY: f64 = 3e-4;
/// Larger errors pull no harder (Huber's loss), as the slowest hands have the noisiest times.
const LARGEST_PULL: f64 = 0.3;

pub struct Fit {
    /// Spearman's rank correlation, each hand predicted by a fit on the other four fifths.
    pub cross_validated: f64,
    /// The same for the final weights, on the hands they were fitted to.
    pub in_sample: f64,
    /// The text of `weights.json`.
    pub weights: String,
}

/// Amounts of features, by the index of their weight.
type Amounts = Vec<(usize, f64)>;

struct Example {
    hand: Amounts,
    ways: Vec<Amounts>,
    log_thinking: f64,
}

/// Fits hands and their median seconds. `None` if a hand is not four cards with a solution, if a
/// time is not a positive number, or if the hands are too few to cross-validate.
pub fn fit(times: &[(Puzzle, f64)]) -> Option<Fit> {
    let mut indices = BTreeMap::new();
    let examples: Vec<Example> = times
        .iter()
        .map(|(puzzle, seconds)| Example::new(puzzle, *seconds, &mut indices))
        .collect::<Option<_>>()?;
    if examples.len() < 2 * FOLDS {
        return None;
    }
    let train_without = |fold: Option<usize>| {
        let kept = examples.iter().enumerate().filter(|(index, _)| Some(index % FOLDS) != fold);
        train(&kept.map(|(_, example)| example).collect_vec(), &indices)
    };
    let by_fold = (0..FOLDS).map(|fold| train_without(Some(fold))).collect_vec();
    let weights = train_without(None);

    let observed = times.iter().map(|(_, seconds)| *seconds).collect_vec();
    let unseen =
        examples.iter().zip(by_fold.iter().cycle()).map(|(example, weights)| example.predict(weights));
    let seen = examples.iter().map(|example| example.predict(&weights));
    let mut lines = indices
        .iter()
        .map(|(feature, &index)| serde_json::json!([feature, (weights[index] * 1e4).round() / 1e4]));
    Some(Fit {
        cross_validated: spearman(&unseen.collect_vec(), &observed),
        in_sample: spearman(&seen.collect_vec(), &observed),
        weights: format!("[\n{}\n]\n", lines.join(",\n")),
    })
}

impl Example {
    fn new(puzzle: &Puzzle, seconds: f64, indices: &mut BTreeMap<Feature, usize>) -> Option<Self> {
        if puzzle.cards().len() != 4 || !puzzle.is_solvable() || !seconds.is_finite() || seconds <= 0.0 {
            return None;
        }
        let mut index = |feature| {
            let next = indices.len();
            *indices.entry(feature).or_insert(next)
        };
        let mut hand = Vec::new();
        features::of_hand(puzzle, &mut |feature, amount| hand.push((index(feature), amount)));
        let found = puzzle.position().ways();
        let ways = found.trees.iter().map(|&tree| {
            let mut way = Vec::new();
            features::of_way(puzzle, &found.forest, tree, &mut |feature, amount| {
                way.push((index(feature), amount))
            });
            way
        });
        Some(Self { hand, ways: ways.collect(), log_thinking: (seconds - HANDLING_SECONDS).max(0.1).ln() })
    }

    fn costs(&self, weights: &[f64]) -> (Vec<f64>, f64) {
        let costs = self.ways.iter().map(|way| weigh(way, weights)).collect_vec();
        let minimum = soft_minimum(&costs).unwrap_or(0.0);
        (costs, minimum)
    }

    fn predict(&self, weights: &[f64]) -> f64 {
        self.costs(weights).1 + weigh(&self.hand, weights)
    }

    fn add_gradient(&self, weights: &[f64], gradient: &mut [f64]) {
        let (costs, minimum) = self.costs(weights);
        let error = minimum + weigh(&self.hand, weights) - self.log_thinking;
        let pull = error.clamp(-LARGEST_PULL, LARGEST_PULL);
        let shares = costs.iter().map(|&cost| share(cost, minimum));
        for (amounts, share) in self.ways.iter().zip(shares).chain([(&self.hand, 1.0)]) {
            for &(index, amount) in amounts {
                gradient[index] += pull * share * amount;
            }
        }
    }
}

fn weigh(amounts: &Amounts, weights: &[f64]) -> f64 {
    amounts.iter().map(|&(index, amount)| weights[index] * amount).sum()
}

/// Adam over all the examples at once, from zero, so the result needs no seed.
fn train(examples: &[&Example], indices: &BTreeMap<Feature, usize>) -> Vec<f64> {
    const MEAN_MEMORY: f64 = 0.9;
    const SQUARE_MEMORY: f64 = 0.99;
    let zeros = || vec![0.0; indices.len()];
    let (mut weights, mut means, mut squares) = (zeros(), zeros(), zeros());
    for round in 1..=ROUNDS {
        let mut gradient = zeros();
        examples.iter().for_each(|example| example.add_gradient(&weights, &mut gradient));
        let rate = LEARNING_RATE * (1.0 - f64::from(round) / f64::from(ROUNDS));
        for (feature, &index) in indices {
            let slope = gradient[index] / examples.len() as f64 + WEIGHT_DECAY * weights[index];
            means[index] += (1.0 - MEAN_MEMORY) * (slope - means[index]);
            squares[index] += (1.0 - SQUARE_MEMORY) * (slope * slope - squares[index]);
            let mean = means[index] / (1.0 - MEAN_MEMORY.powi(round));
            let spread = (squares[index] / (1.0 - SQUARE_MEMORY.powi(round))).sqrt();
            weights[index] -= rate * mean / (spread + 1e-8);
            if feature.is_always_effort() {
                weights[index] = weights[index].max(0.0);
            }
        }
    }
    weights
}

fn spearman(first: &[f64], second: &[f64]) -> f64 {
    let (first, second) = (centred_ranks(first), centred_ranks(second));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

/// Equal values share the mean of their ranks.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let sorted = values.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other < value);
        let above = sorted.len() - sorted.partition_point(|other| other <= value);
        (below as f64 - above as f64) / 2.0
    };
    values.iter().map(rank).collect()
}

#[cfg(test)]
mod tests {
    use super::spearman;

    #[test]
    fn spearman_sees_only_order_and_shares_tied_ranks() {
        assert_eq!(spearman(&[1.0, 5.0, 99.0], &[3.0, 2.0, 1.0]), -1.0);
        let tied = spearman(&[1.0, 2.0, 2.0, 3.0], &[1.0, 2.0, 3.0, 4.0]);
        assert!((tied - 0.9f64.sqrt()).abs() < 1e-12);
    }
}
