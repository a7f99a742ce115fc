//! Starting a match, and finding the one in progress. A profile has at most one of each mode.

use rand::RngExt;

use super::open_match::{Header, OpenMatch};
use super::{Player, fairness};
use crate::play::*;
use crate::store::{levels, matches};

impl Player {
    /// It abandons the match of that mode in progress. A daily challenge is always today's.
    pub fn start_match(&self, mode: &'static Mode, settings: &ModeSettings) -> Result<OpenMatch> {
        let (core, seed) = (&self.core, self.core.seeds.lock().random());
        let today = mode.is_daily().then(|| ModeSettings::seal(Daily { day: core.calendar().today() }));
        let settings = (mode.complete_settings)(today.as_ref().unwrap_or(settings))?;
        let mut old = self.live_match(mode)?;
        if let Some(old) =
            old.take_if(|old| mode.info.is_endless || (mode.is_daily() && *old.settings() == settings))
        {
            return Ok(old);
        }
        let (state, name, db) = ((mode.new)(&settings)?, core.account(self.id)?.name, core.store()?);
        // A try is known by its day, so no change of clock or zone gives another.
        if mode.is_daily() && matches::first_with(&db, self.id, mode.id(), &settings)?.is_some() {
            return Err(Error::DailyDone);
        }
        core.catalogue.game_of(mode.id())?.admit(state.as_ref(), &name, &levels::of(&db, self.id)?)?;
        let is_first = matches::is_first(&db, self.id, mode.id(), i64::MAX)?;
        drop(db);
        let (dealt, entries) = mode.deal(&settings, &Context { seed, is_first, used_ms: 0 })?;
        fairness::check_match(self, mode, dealt.as_ref())?;
        let (player, started_at) = (self.clone(), core.now());
        OpenMatch::create(Header { player, mode, id: 0, settings, seed, started_at, is_first }, &entries, old)
    }

    /// With its clock stopped. One that cannot be read is set aside, so it is reported once.
    pub fn live_match(&self, mode: &'static Mode) -> Result<Option<OpenMatch>> {
        OpenMatch::load(self, mode).inspect_err(|error| {
            if *error == Error::MatchDamaged {
                log::warn!("set aside an unreadable {} match of profile {}", mode.id(), self.id);
                let set_aside = |db: &_| matches::set_aside(db, self.id, mode.id());
                self.core.store().and_then(|mut store| store.write(set_aside)).ok();
            }
        })
    }

    /// With when the mode was last played; the defaults if it never was.
    pub fn last_settings(&self, mode: &Mode) -> Result<(ModeSettings, Option<i64>)> {
        let latest = matches::latest(&*self.core.store()?, self.id, mode.id())?;
        let last = latest.and_then(|(settings, played_at)| {
            Some(((mode.complete_settings)(&settings).ok()?, Some(self.core.calendar().believed(played_at))))
        });
        Ok(last.unwrap_or_else(|| (mode.default_settings.clone(), None)))
    }
}
