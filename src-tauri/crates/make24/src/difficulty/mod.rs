//! How long a person takes over a hand.
//!
//! Each way to solve it costs the sum of the weights of its steps' features. A soft minimum over
//! the ways, plus the weights of the hand's own features, is the logarithm of the thinking time.

mod features;
mod fit;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Serialize;
use ts_rs::TS;

use self::features::Feature;
pub use self::fit::{Fit, fit};
use crate::{
    Number, Operator, Puzzle,
    solve::{Forest, Node, Tree, Ways},
};

/// Reading four cards and entering an answer, with no thought at all.
const HANDLING_SECONDS: f64 = 4.0;
/// How much the other ways help beside the easiest. At 0, only the easiest would count.
const SOFTNESS: f64 = 0.6;
/// Each further card multiplies the wrong ways too. Assumed, as the data has four cards only.
const COST_OF_EXTRA_CARD: f64 = 1.0;
const LONGEST_SECONDS: f64 = 600.0;
/// Where the second to the fifth star begin.
const STAR_SECONDS: [f64; 4] = [6.5, 8.0, 11.0, 18.0];

/// Written by `suan-cli 24 fit`. A test proves that it reads.
static WEIGHTS: LazyLock<FxHashMap<Feature, f64>> = LazyLock::new(|| {
    let weights: Vec<(Feature, f64)> =
        serde_json::from_str(include_str!("weights.json")).expect("the built-in weights are well formed");
    weights.into_iter().collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Difficulty {
    /// The median time of practised players, to a hundredth of a second.
    pub seconds: f64,
    /// From 1 to 5.
    pub stars: u8,
}

impl Puzzle {
    /// `None` if there is no solution.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let costs = self.costs(&self.position().ways());
        let cards = self.cards().len() as f64;
        let mut log_thinking = soft_minimum(&costs)? + COST_OF_EXTRA_CARD * (cards - 4.0);
        features::of_hand(self, &mut |feature, amount| log_thinking += weight(feature) * amount);
        let seconds = (HANDLING_SECONDS * cards / 4.0 + log_thinking.exp()).min(LONGEST_SECONDS);
        let seconds = (seconds * 100.0).round() / 100.0;
        Some(Difficulty { seconds, stars: 1 + STAR_SECONDS.partition_point(|&start| start <= seconds) as u8 })
    }

    /// How hard each way is to find.
    pub(crate) fn costs(&self, ways: &Ways) -> Vec<f64> {
        let cost = |&tree: &Tree| {
            let mut cost =
                if ways.regrouped { 0.0 } else { -SOFTNESS * regroupings(&ways.forest, tree).ln() };
            features::of_way(self, &ways.forest, tree, &mut |feature, amount| {
                cost += weight(feature) * amount
            });
            cost
        };
        ways.trees.iter().map(cost).collect()
    }
}

/// About how many ways a tree stands for: a sum of 2, 3, 4… terms can be grouped in 1, 1·3, 1·3·5…
/// ways. Quotients do not count, as most of their regroupings need fractions.
fn regroupings(forest: &Forest<Number>, tree: Tree) -> f64 {
    /// The count so far, and how many parts the tree brings to the sum or product that holds it.
    fn count(forest: &Forest<Number>, tree: Tree, holder: Operator) -> (f64, u32) {
        let Node { operator: Some(operator), left, right, .. } = forest.node(tree) else { return (1.0, 1) };
        let list = if operator.is_additive() { Operator::Add } else { operator };
        let (a, b) = (count(forest, left, list), count(forest, right, list));
        if list == holder && list != Operator::Divide {
            return (a.0 * b.0, a.1 + b.1);
        }
        (a.0 * b.0 * f64::from((2..a.1 + b.1).map(|parts| 2 * parts - 1).product::<u32>()), 1)
    }
    count(forest, tree, Operator::Divide).0
}

fn weight(feature: Feature) -> f64 {
    WEIGHTS.get(&feature).copied().unwrap_or(0.0)
}

pub(crate) fn soft_minimum(costs: &[f64]) -> Option<f64> {
    let least = costs.iter().copied().reduce(f64::min)?;
    Some(least - SOFTNESS * costs.iter().map(|&cost| share(cost, least)).sum::<f64>().ln())
}

/// How much a way counts towards a minimum. The shares in a soft minimum add up to 1.
fn share(cost: f64, minimum: f64) -> f64 {
    ((minimum - cost) / SOFTNESS).exp()
}
