//! What a profile's findings add up to: charts, strengths, and what to practise next.

mod chart;
pub mod ideas;

use std::collections::BTreeSet;

pub(crate) use self::chart::Chart;
use self::ideas::IdeaStrength;
use super::Player;
use crate::play::*;
use crate::store::{findings, matches};

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct ProgressPage {
    pub(crate) charts: Vec<Chart>,
    pub ideas: Vec<IdeaStrength>,
    pub next: Suggestion,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Suggestion {
    Mistakes {
        count: usize,
    },
    Idea {
        weakest: IdeaStrength,
    },
    /// A mode of the game that has waited longest.
    Game {
        #[ts(as = "ModeId")]
        mode: &'static str,
        is_new: bool,
    },
}

impl Player {
    pub fn progress(&self) -> Result<ProgressPage> {
        let (due, games) = (self.mistakes_due()?.len(), &self.core.catalogue.games);
        let (db, calendar, mut charts, mut waiting) =
            (self.core.store()?, self.core.calendar(), Vec::new(), BTreeSet::new());
        for (place, game) in games.iter().enumerate() {
            for entry in &game.charts {
                let measures = findings::measures(&db, self.id, &entry.topic, calendar.horizon())?;
                charts.extend(Chart::of(entry, &measures, |at| calendar.day_number(at)));
            }
            let modes = game.modes.iter().filter(|mode| mode.info.role != Role::Drill);
            let latest =
                modes.map(|mode| matches::latest(&db, self.id, mode.id())).collect::<Result<Vec<_>>>()?;
            waiting.insert((latest.into_iter().flatten().map(|(_, at)| calendar.believed(at)).max(), place));
        }
        // A line of nothing but losses would be no welcome.
        charts.retain(|chart| chart.points.iter().any(|&(_, value)| value > 0.0));
        let (ideas, (played_at, place)) =
            (ideas::strengths(&db, self)?, waiting.pop_first().unwrap_or_default());
        let next = match ideas::weakest(&ideas) {
            _ if due > 0 => Suggestion::Mistakes { count: due },
            Some(weakest) => Suggestion::Idea { weakest: weakest.clone() },
            None => Suggestion::Game { mode: games[place].suggested, is_new: played_at.is_none() },
        };
        Ok(ProgressPage { charts, ideas, next })
    }
}
