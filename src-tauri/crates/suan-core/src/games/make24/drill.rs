//! Hands set by the coach: one that was missed before, or a few that need one technique.

use itertools::Itertools;
use make24::{Card, Puzzle, Rules, Technique};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::deck::{HAND_SIZE, dress};
use super::hand::Hand;
use super::series::{Plan, Source};
use crate::play::*;

const HANDS_A_TECHNIQUE: usize = 4;

#[derive(Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct MissedHand {
    /// In rising order, so that a hand is one thing to practise however it was dealt.
    ranks: Vec<u32>,
    whole: bool,
}

impl MissedHand {
    /// `None` unless it is four playing cards that make 24.
    pub(super) fn of(hand: &Hand) -> Option<Self> {
        let Rules { target, whole, sums_only } = hand.puzzle().rules();
        let missed = Self { ranks: hand.puzzle().cards().iter().copied().sorted().collect(), whole };
        (target == Rules::default().target && !sums_only && missed.validate().is_ok()).then_some(missed)
    }
}

impl Source for MissedHand {
    const ID: &'static str = "drill24";
    const IS_LISTED: bool = false;

    fn validate(&self) -> Result<()> {
        let are_cards =
            self.ranks.len() == HAND_SIZE && self.ranks.iter().all(|&rank| rank <= Card::KING.into());
        let puzzle = Puzzle::new(self.ranks.clone(), Rules { whole: self.whole, ..Rules::default() });
        (are_cards && puzzle.is_ok_and(|puzzle| puzzle.is_solvable())).then_some(()).ok_or(Error::BadSettings)
    }

    fn plan(&self, chance: &mut impl Rng) -> Option<Plan> {
        Some(Plan { hands: vec![dress(&self.ranks, chance)], whole: self.whole, techniques: Vec::new() })
    }
}

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct OneTechnique {
    pub(super) technique: Technique,
}

impl Default for OneTechnique {
    fn default() -> Self {
        Self { technique: Technique::FactorPair }
    }
}

impl Source for OneTechnique {
    const ID: &'static str = "technique24";

    fn validate(&self) -> Result<()> {
        Ok(())
    }

    fn plan(&self, chance: &mut impl Rng) -> Option<Plan> {
        let levels = make24::levels().iter().filter(|level| level.techniques == [self.technique]);
        let pool = levels.flat_map(|level| &level.hands).collect_vec();
        let picked = pool.sample(chance, HANDS_A_TECHNIQUE).collect_vec();
        let hands = picked.into_iter().map(|ranks| dress(ranks, chance)).collect();
        Some(Plan { hands, whole: false, techniques: vec![self.technique] })
    }
}
