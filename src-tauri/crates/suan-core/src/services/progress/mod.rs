//! What a profile's findings add up to: charts, strengths, and what to practise next.

mod chart;
pub mod ideas;

use std::collections::BTreeSet;

pub(crate) use self::chart::Chart;
use self::ideas::IdeaStrength;
use super::Player;
use crate::play::*;
use crate::store::findings;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct ProgressPage {
    /// The games that this person plays, the latest first.
    #[ts(type = "GameId[]")]
    pub played: Vec<&'static str>,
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
        let (db, calendar, mut charts, mut waiting, mut ideas) =
            (self.core.store()?, self.core.calendar(), Vec::new(), BTreeSet::new(), Vec::new());
        for (place, game) in games.iter().enumerate() {
            for entry in &game.charts {
                let measures = findings::measures(&db, self.id, &entry.topic, calendar.horizon())?;
                charts.extend(Chart::of(entry, &measures, |at| calendar.day_number(at)));
            }
            let played_at = self.played_at(&db, game)?;
            waiting.insert((played_at, place));
            if played_at.is_some() {
                ideas.extend(ideas::strengths(&db, self, game)?);
            }
        }
        // A line of nothing but losses would be no welcome.
        charts.retain(|chart| chart.points.iter().any(|&(_, value)| value > 0.0));
        let played = waiting.iter().rev().filter(|(at, _)| at.is_some()).map(|&(_, place)| games[place].id);
        let played = played.collect();
        let (played_at, place) = waiting.pop_first().unwrap_or_default();
        let next = match ideas::weakest(&ideas) {
            _ if due > 0 => Suggestion::Mistakes { count: due },
            Some(weakest) => Suggestion::Idea { weakest: weakest.clone() },
            None => Suggestion::Game { mode: games[place].suggested, is_new: played_at.is_none() },
        };
        Ok(ProgressPage { played, charts, ideas, next })
    }
}
