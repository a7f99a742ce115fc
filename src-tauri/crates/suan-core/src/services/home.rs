//! What there is to play, and where a profile stands in each mode.

use std::collections::BTreeMap;

use super::dailies::Dailies;
use super::learn::NextStop;
use super::match_view::MatchView;
use super::{Core, Player};
use crate::play::*;
use crate::store::{levels, scores};

#[derive(Serialize, TS)]
pub struct GameInfo {
    #[ts(type = "GameId")]
    id: &'static str,
    modes: Vec<ModeInfo>,
}

#[derive(Debug, Serialize, TS)]
pub struct Home {
    #[ts(type = "{ [M in ModeId]: ModeStanding<M> }")]
    pub modes: BTreeMap<&'static str, ModeStanding>,
    pub mistakes_due: usize,
    pub dailies: Dailies,
    pub next: Option<NextStop>,
    /// Matches in progress that could not be read, and were set aside.
    pub damaged: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct ModeStanding {
    /// The last ones used. The table, the best and the level are those that they play for.
    pub settings: ModeSettings,
    pub played_at: Option<i64>,
    pub table: Option<String>,
    pub best: Option<i64>,
    /// On a path, the stars of all its levels.
    pub level: u32,
    pub live: Option<MatchView>,
    /// The tables that this player may not play for yet.
    pub closed: Vec<&'static str>,
}

/// One level of a path.
#[derive(Serialize, TS)]
pub struct PathStep {
    about: ModeLevel,
    stars: u32,
    is_open: bool,
}

impl Core {
    pub(crate) fn catalogue(&self) -> Result<Vec<GameInfo>> {
        let modes = |game: &GameEntry| game.modes.iter().map(|mode| mode.info.clone()).collect();
        Ok(self.catalogue.games.iter().map(|game| GameInfo { id: game.id, modes: modes(game) }).collect())
    }
}

impl Player {
    pub fn home(&self) -> Result<Home> {
        let (levels, mut modes, mut damaged) =
            (levels::of(&*self.core.store()?, self.id)?, BTreeMap::new(), 0);
        for mode in self.core.catalogue.modes() {
            let live = match self.live_match(mode) {
                Err(Error::MatchDamaged) => {
                    damaged += 1;
                    None
                }
                live => live?,
            };
            let (settings, played_at) = self.last_settings(mode)?;
            let state = played_at.and_then(|_| (mode.new)(&settings).ok());
            let table = state.as_ref().and_then(|state| state.status().table);
            let best_in = |table| scores::best(&*self.core.store()?, self.id, table);
            let best = table.as_deref().map_or(Ok(None), best_in)?;
            let track = || state.or_else(|| mode.first_state()).and_then(|state| state.track());
            let level = match mode.path {
                Some(_) => PathLevel::all_stars(mode.id(), &levels),
                None => track().and_then(|track| levels.get(&track).copied()).unwrap_or(0),
            };
            let (live, closed) = (live.map(|open| open.view(0)), mode.closed_tables(&levels));
            modes.insert(mode.id(), ModeStanding { settings, played_at, table, best, level, live, closed });
        }
        let (mistakes_due, next) = (self.mistakes_due()?.len(), self.next_stop(&levels)?);
        Ok(Home { modes, mistakes_due, dailies: self.dailies()?, next, damaged })
    }

    pub fn path(&self, mode: &str) -> Result<Vec<PathStep>> {
        let (mode, levels) = (self.core.catalogue.mode(mode)?, levels::of(&*self.core.store()?, self.id)?);
        let game = self.core.catalogue.game_of(mode.id())?;
        let step = |(level, about)| {
            let level = PathLevel { level };
            let is_open = game.admit((mode.new)(&ModeSettings::seal(level))?.as_ref(), "", &levels).is_ok();
            Ok(PathStep { about, stars: levels.get(&level.track(mode.id())).copied().unwrap_or(0), is_open })
        };
        (1..).zip(mode.path.as_ref().ok_or(Error::Unsupported)?()).map(step).collect()
    }
}
