//! Another go at the hands that a run missed.

use make24::{Card, Rules};
use rand::Rng;

use super::hand::Hand;
use super::series::{Plan, Source};
use crate::play::*;

#[derive(Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct Retry {
    hands: Vec<Vec<Card>>,
    whole: bool,
}

impl Source for Retry {
    const ID: &'static str = "retry24";

    fn validate(&self) -> Result<()> {
        let rules = Rules { whole: self.whole, ..Rules::default() };
        let is_playable = |cards: &Vec<Card>| {
            cards.len() == 4 && Hand::new(cards, false, rules).is_ok_and(|hand| hand.puzzle().is_solvable())
        };
        (!self.hands.is_empty() && self.hands.iter().all(is_playable)).then_some(()).ok_or(Error::BadSettings)
    }

    fn plan(&self, _chance: &mut impl Rng) -> Option<Plan> {
        Some(Plan { hands: self.hands.clone(), whole: self.whole, techniques: Vec::new() })
    }
}
