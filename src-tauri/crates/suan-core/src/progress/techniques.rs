//! How well a profile knows each technique of 24.

use make24::Technique;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{Result, games::cards::notes::technique_topic, store::study};

/// A technique is judged on this many of its latest hands, and not on fewer than the least.
const HANDS_JUDGED: usize = 30;
const LEAST_HANDS_JUDGED: usize = 3;
const WEAK_SHARE: f64 = 0.7;

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TechniqueStrength")]
pub(crate) struct Strength {
    pub technique: Technique,
    pub hands: usize,
    pub solved: usize,
}

pub(super) fn strengths(db: &Connection, profile: i64, horizon: i64) -> Result<Vec<Strength>> {
    let strength = |&technique: &Technique| {
        let hands = study::measures(db, profile, &technique_topic(technique), horizon)?;
        let hands = &hands[hands.len().saturating_sub(HANDS_JUDGED)..];
        let solved = hands.iter().filter(|(_, solved)| *solved > 0.0).count();
        Ok(Strength { technique, hands: hands.len(), solved })
    };
    Technique::ALL.iter().map(strength).collect()
}

/// Drops the measures of techniques that are too old to be judged.
pub(crate) fn forget_old_hands(db: &Connection, profile: i64, horizon: i64) -> Result<()> {
    let mut topics = Technique::ALL.into_iter().map(technique_topic);
    topics.try_for_each(|topic| study::keep_only_latest(db, profile, &topic, HANDS_JUDGED, horizon))
}

/// The one to practise, if any is weak.
pub(super) fn weakest(strengths: &[Strength]) -> Option<Technique> {
    let share = |strength: &Strength| strength.solved as f64 / strength.hands as f64;
    let weak = strengths.iter().filter(|each| each.hands >= LEAST_HANDS_JUDGED && share(each) < WEAK_SHARE);
    weak.min_by(|a, b| share(a).total_cmp(&share(b))).map(|strength| strength.technique)
}
