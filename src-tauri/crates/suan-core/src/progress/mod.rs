//! What a profile's findings add up to: charts, strengths, and what to practise next.

mod chart;
pub(crate) mod schedule;
pub(crate) mod techniques;

use std::collections::BTreeSet;

use make24::Technique;
use rusqlite::Connection;
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

pub(crate) use self::chart::Summed;
use self::{chart::Chart, techniques::Strength};
use crate::{
    Assignment, Result,
    calendar::Calendar,
    games::{
        FAMILIES,
        cards::{drill::OneTechnique, series::Source},
    },
    store::{matches, mistakes, study},
};

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct ProgressPage {
    pub(crate) charts: Vec<Chart>,
    pub(crate) techniques: Vec<Strength>,
    pub(crate) next: Suggestion,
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
            let measures = study::measures(db, profile, &topic, calendar.horizon())?;
            // A line of nothing but losses would be no welcome.
            let has_anything = |chart: &Chart| chart.points.iter().any(|&(_, value)| value > 0.0);
            charts.extend(
                Chart::of(topic, summed, &measures, |at| calendar.day_number(at)).filter(has_anything),
            );
        }
    }
    let techniques = techniques::strengths(db, profile, calendar.horizon())?;
    let next = suggest(db, profile, calendar, &techniques)?;
    Ok(ProgressPage { charts, techniques, next })
}

/// `None` for a topic with no chart.
fn summed(topic: &str) -> Option<Summed> {
    let mut charts = FAMILIES.iter().flat_map(|family| family.charts);
    charts.find(|&&(name, _)| topic.split('.').next() == Some(name)).map(|&(_, summed)| summed)
}

fn suggest(
    db: &Connection,
    profile: i64,
    calendar: &Calendar,
    techniques: &[Strength],
) -> Result<Suggestion> {
    let due = mistakes::count_due(db, profile, &calendar.span_of_today())?;
    if due > 0 {
        return Ok(Suggestion::Mistakes { count: due });
    }
    if let Some(technique) = techniques::weakest(techniques) {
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
        waiting.insert((
            latest.into_iter().flatten().map(|(_, played_at)| calendar.believed(played_at)).max(),
            place,
        ));
    }
    let (played_at, place) = waiting.pop_first().unwrap_or_default();
    Ok(Suggestion::Game { kind: FAMILIES[place].plays[0].name, is_new: played_at.is_none() })
}
