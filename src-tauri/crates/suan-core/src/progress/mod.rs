//! What a profile's findings add up to: charts, strengths, and what to practise next.

mod chart;
pub(crate) mod schedule;

use std::collections::BTreeSet;

use make24::Technique;
use rusqlite::Connection;
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use self::chart::Chart;
pub(crate) use self::chart::Summed;
use crate::{
    Assignment, Result,
    calendar::Calendar,
    games::{
        FAMILIES,
        cards::{drill::OneTechnique, notes::technique_topic, series::Source},
    },
    store::{matches, mistakes, study},
};

/// A technique is judged on this many of its latest hands, and not on fewer than the least.
const HANDS_JUDGED: u32 = 30;
const LEAST_HANDS_JUDGED: usize = 3;
const WEAK_SHARE: f64 = 0.7;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct ProgressPage {
    pub(crate) charts: Vec<Chart>,
    pub(crate) techniques: Vec<Strength>,
    pub(crate) next: Suggestion,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "TechniqueStrength")]
pub(crate) struct Strength {
    pub technique: Technique,
    pub hands: usize,
    pub solved: usize,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum Suggestion {
    Mistakes {
        count: u32,
    },
    Technique {
        technique: Technique,
        assignment: Assignment,
    },
    /// The game that has waited longest, as a kind of match to continue or start.
    Game {
        kind: &'static str,
        is_new: bool,
    },
}

pub(crate) fn page(db: &Connection, profile: i64, calendar: &Calendar) -> Result<ProgressPage> {
    let mut charts = Vec::new();
    for topic in study::topics(db, profile)? {
        if let Some(summed) = summed(&topic) {
            let measures = study::measures(db, profile, &topic, u32::MAX)?;
            // A line of nothing but losses would be no welcome.
            let has_anything = |chart: &Chart| chart.points.iter().any(|&(_, value)| value > 0.0);
            charts.extend(Chart::of(topic, summed, &measures, calendar.offset_ms()).filter(has_anything));
        }
    }
    let techniques = strengths(db, profile)?;
    let next =
        suggest(db, profile, mistakes::count_due(db, profile, &calendar.span_of_today())?, &techniques)?;
    Ok(ProgressPage { charts, techniques, next })
}

/// `None` for a topic with no chart.
fn summed(topic: &str) -> Option<Summed> {
    let mut charts = FAMILIES.iter().flat_map(|family| family.charts);
    charts.find(|&&(name, _)| topic.split('.').next() == Some(name)).map(|&(_, summed)| summed)
}

fn strengths(db: &Connection, profile: i64) -> Result<Vec<Strength>> {
    let strength = |&technique: &Technique| {
        let hands = study::measures(db, profile, &technique_topic(technique), HANDS_JUDGED)?;
        let solved = hands.iter().filter(|(_, solved)| *solved > 0.0).count();
        Ok(Strength { technique, hands: hands.len(), solved })
    };
    Technique::ALL.iter().map(strength).collect()
}

/// Drops the measures of techniques that are too old to be judged.
pub(crate) fn forget_old_hands(db: &Connection, profile: i64) -> Result<()> {
    let mut topics = Technique::ALL.into_iter().map(technique_topic);
    topics.try_for_each(|topic| study::keep_only_latest(db, profile, &topic, HANDS_JUDGED))
}

fn suggest(db: &Connection, profile: i64, due: u32, techniques: &[Strength]) -> Result<Suggestion> {
    if due > 0 {
        return Ok(Suggestion::Mistakes { count: due });
    }
    let share = |strength: &Strength| strength.solved as f64 / strength.hands as f64;
    let weak = techniques.iter().filter(|each| each.hands >= LEAST_HANDS_JUDGED && share(each) < WEAK_SHARE);
    if let Some(&Strength { technique, .. }) = weak.min_by(|a, b| share(a).total_cmp(&share(b))) {
        let assignment =
            Assignment { kind: OneTechnique::KIND.into(), settings: json!({ "technique": technique }) };
        return Ok(Suggestion::Technique { technique, assignment });
    }
    let mut waiting = BTreeSet::new();
    for (place, family) in FAMILIES.iter().enumerate() {
        let latest = family
            .plays
            .iter()
            .map(|kind| matches::latest(db, profile, kind.name))
            .collect::<Result<Vec<_>>>()?;
        waiting.insert((latest.into_iter().flatten().map(|(_, played_at)| played_at).max(), place));
    }
    let (played_at, place) = waiting.pop_first().unwrap_or_default();
    Ok(Suggestion::Game { kind: FAMILIES[place].plays[0].name, is_new: played_at.is_none() })
}
