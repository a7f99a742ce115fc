use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{
    App, Error, HighScores, MatchView, Result, Tallies, games,
    store::{levels, scores, tallies},
};

/// What the home screen shows.
#[derive(Debug, Serialize, TS)]
pub struct Home {
    pub(crate) kinds: BTreeMap<&'static str, Shelf>,
    pub(crate) levels: BTreeMap<String, u32>,
    pub(crate) bests: BTreeMap<String, i64>,
    /// Matches in progress that could not be read, and were set aside.
    pub(crate) damaged: usize,
}

/// Where a profile stands in one kind of game.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Shelf {
    #[ts(type = "any")]
    pub settings: Value,
    pub played_at: Option<i64>,
    pub live: Option<MatchView>,
}

impl App {
    pub fn home(&mut self) -> Result<Home> {
        let profile = self.profile_id()?;
        let db = self.store.read();
        let mut home = Home {
            kinds: BTreeMap::new(),
            levels: levels::of(db, profile)?,
            bests: scores::bests(db, profile)?,
            damaged: 0,
        };
        for kind in games::ALL {
            let live = match self.load(kind) {
                Err(Error::MatchDamaged) => {
                    home.damaged += 1;
                    None
                }
                loaded => loaded?.map(|open| open.view(0)).transpose()?,
            };
            let (settings, played_at) = self.last_settings(kind)?;
            home.kinds.insert(kind.name, Shelf { settings, played_at, live });
        }
        Ok(home)
    }

    pub fn high_scores(&self, table: &str) -> Result<HighScores> {
        scores::high_scores(self.store.read(), self.profile_id()?, table)
    }

    pub fn tallies(&self, table: &str) -> Result<Tallies> {
        tallies::of(self.store.read(), self.profile_id()?, table)
    }
}
