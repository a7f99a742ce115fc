use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{
    App, Dailies, Error, HighScores, MatchView, Period, ProgressPage, Result, Tallies, games, progress,
    store::{levels, scores, tallies},
};

const SCORES_SHOWN: u32 = 20;

/// What the home screen shows.
#[derive(Debug, Serialize, TS)]
pub struct Home {
    pub(crate) kinds: BTreeMap<&'static str, Shelf>,
    pub(crate) levels: BTreeMap<String, u32>,
    pub(crate) mistakes_due: u32,
    pub(crate) dailies: Dailies,
    /// Matches in progress that could not be read, and were set aside.
    pub(crate) damaged: usize,
}

/// Where a profile stands in one kind of game.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Shelf {
    #[ts(type = "any")]
    pub settings: Value,
    pub played_at: Option<i64>,
    /// In the table that those settings play for.
    pub best: Option<i64>,
    pub live: Option<MatchView>,
}

impl App {
    pub fn home(&mut self) -> Result<Home> {
        let profile = self.profile_id()?;
        let db = self.store.read();
        let mut home = Home {
            kinds: BTreeMap::new(),
            levels: levels::of(db, profile)?,
            mistakes_due: self.mistakes_due()?,
            dailies: self.dailies()?,
            damaged: 0,
        };
        for kind in games::all() {
            let live = match self.load(kind) {
                Err(Error::MatchDamaged) => {
                    home.damaged += 1;
                    None
                }
                loaded => loaded?.map(|open| open.view(0)).transpose()?,
            };
            let (settings, played_at) = self.last_settings(kind)?;
            let table = played_at.and_then(|_| (kind.new)(&settings).ok()?.standing().table);
            let best = table.map_or(Ok(None), |table| scores::best(self.store.read(), profile, &table))?;
            home.kinds.insert(kind.name, Shelf { settings, played_at, best, live });
        }
        Ok(home)
    }

    pub fn high_scores(&self, table: &str, period: &Period) -> Result<HighScores> {
        let span = self.calendar().span(*period);
        scores::high_scores(self.store.read(), self.profile_id()?, table, span.as_ref(), SCORES_SHOWN)
    }

    /// The top of the table, and the profile's own row if it lies lower.
    pub fn tallies(&self, table: &str, period: &Period) -> Result<Tallies> {
        let span = self.calendar().span(*period);
        let mut all = tallies::of(self.store.read(), self.profile_id()?, table, span.as_ref())?;
        all.rows.retain(|row| row.rank <= SCORES_SHOWN || row.is_own);
        Ok(all)
    }

    pub fn progress(&self) -> Result<ProgressPage> {
        progress::page(self.store.read(), self.profile_id()?, &self.calendar())
    }
}
