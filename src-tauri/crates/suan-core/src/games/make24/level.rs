//! The path of levels.

use make24::Technique;
use rand::Rng;

use super::deck::dress;
use super::series::{Plan, Source};
use crate::play::*;

/// A level as the path shows it.
#[derive(Serialize, TS)]
pub(super) struct Make24Level {
    techniques: &'static [Technique],
}

pub(super) fn levels() -> Vec<Make24Level> {
    let all = make24::levels().iter();
    all.map(|level| Make24Level { techniques: &level.techniques }).collect()
}

impl Source for PathLevel {
    const ID: &'static str = "level24";

    fn validate(&self) -> Result<()> {
        self.among(make24::levels()).map(drop).ok_or(Error::BadSettings)
    }

    fn plan(&self, chance: &mut impl Rng) -> Option<Plan> {
        self.among(make24::levels()).map(|level| Plan {
            hands: level.hands.iter().map(|ranks| dress(ranks, chance)).collect(),
            whole: level.whole,
            techniques: level.techniques.clone(),
        })
    }

    fn path_level(&self) -> Option<PathLevel> {
        Some(*self)
    }
}
