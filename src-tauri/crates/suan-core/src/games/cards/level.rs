//! The path of levels.

use make24::Technique;
use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    deck::dress,
    series::{Plan, Source},
};
use crate::{
    Error, Result,
    games::{is_level_open, level_track},
    play::Levels,
};

/// A level as the path shows it.
#[derive(Serialize, TS)]
pub struct LevelSummary {
    introduces: Option<Technique>,
    techniques: Vec<Technique>,
}

pub fn level_summaries() -> Vec<LevelSummary> {
    let summary = |level: &make24::Level| LevelSummary {
        introduces: level.introduces,
        techniques: level.techniques.clone(),
    };
    make24::levels().iter().map(summary).collect()
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "LevelSettings")]
pub(crate) struct Level {
    /// From 1.
    level: usize,
}

impl Default for Level {
    fn default() -> Self {
        Self { level: 1 }
    }
}

impl Level {
    fn find(self) -> Option<&'static make24::Level> {
        make24::levels().get(self.level.checked_sub(1)?)
    }
}

impl Source for Level {
    const KIND: &'static str = "level24";

    fn validate(&self) -> Result<()> {
        self.find().map(drop).ok_or(Error::BadSettings)
    }

    fn plan(&self, chance: &mut impl Rng) -> Option<Plan> {
        self.find().map(|level| Plan {
            hands: level.hands.iter().map(|ranks| dress(ranks, chance)).collect(),
            whole: level.whole,
            techniques: level.techniques.clone(),
        })
    }

    fn track(&self) -> Option<String> {
        Some(level_track(Self::KIND, self.level))
    }

    fn is_unlocked(&self, levels: &Levels) -> bool {
        is_level_open(Self::KIND, self.level, levels)
    }
}
