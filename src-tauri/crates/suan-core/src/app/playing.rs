use rand::RngExt;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{
    App, Command, Error, MatchView, Result, games,
    play::{Kind, OpenMatch},
    profile::Name,
    store::matches,
};

/// News from the clock: a second passed, the timer ran out, or the match paused itself.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ClockEvent {
    pub(crate) view: MatchView,
    pub(crate) error: Option<Error>,
}

impl App {
    /// Continues the match in progress, or starts one with the last settings.
    pub fn continue_match(&mut self, kind: &str) -> Result<MatchView> {
        let kind = games::named(kind)?;
        self.leave_match();
        self.stop_studying();
        match self.load(kind)? {
            Some(open) => self.open = Some(open),
            None => return self.start_match(kind.name, &self.last_settings(kind)?.0),
        }
        self.view()
    }

    /// Starts a match, abandoning the one of that kind in progress. A daily challenge is always today's.
    pub fn start_match(&mut self, kind: &str, settings: &Value) -> Result<MatchView> {
        let (kind, profile, seed, now) =
            (games::named(kind)?, self.profile_id()?, self.seeds.random(), self.now());
        let settings = &if kind.is_daily { self.todays_settings() } else { settings.clone() };
        let own_name = Name::parse(&self.account()?.name).map(|name| name.key()).ok();
        let is_namesake =
            |other: &String| Name::parse(other).is_ok_and(|other| Some(other.key()) == own_name);
        if (kind.other_players)(settings)?.iter().any(is_namesake) {
            return Err(Error::SameNameTwice);
        }
        if let Some(position) = (kind.asks_about)(settings)? {
            self.keep_secrets(&[position])?;
        }
        self.pause_quietly();
        let old = self.load(kind)?;
        let new = match old {
            Some(old) if kind.endless || (kind.is_daily && old.settings() == settings) => old,
            _ if kind.is_daily && self.try_at(kind, settings)?.is_some() => return Err(Error::DailyDone),
            old => self.store.write(|db| {
                let placing = old.map(|old| old.abandon(db, now)).transpose()?.flatten();
                Ok(OpenMatch::create(db, profile, kind, settings, seed, now)?.following(placing))
            })?,
        };
        self.leave_match();
        self.stop_studying();
        self.open = Some(new);
        self.view()
    }

    pub fn command(&mut self, command: &Command) -> Result<MatchView> {
        let now = self.now();
        let open = self.open.as_mut().ok_or(Error::NotNow)?;
        let position = open.position();
        // An action that arrives after the deadline belongs to a hand that is over.
        let too_late = open.keep_time(&mut self.store, now)? && matches!(command, Command::Act { .. });
        if !too_late {
            open.obey(&mut self.store, command, now)?;
        }
        if open.position() != position || matches!(command, Command::Pause) {
            self.search = Default::default();
        }
        self.view()
    }

    /// Pauses and closes the open match. It is already saved.
    pub fn leave_match(&mut self) {
        self.pause_quietly();
        if self.open.take().is_some() {
            self.store.checkpoint();
        }
        self.search = Default::default();
    }

    pub fn view(&mut self) -> Result<MatchView> {
        self.views_given += 1;
        self.open.as_ref().ok_or(Error::NotNow)?.view(self.views_given)
    }

    /// While this is true, [`Self::tick`] must be called several times a second.
    pub fn is_ticking(&self) -> bool {
        self.open.as_ref().is_some_and(OpenMatch::is_ticking)
    }

    pub fn tick(&mut self) -> Option<ClockEvent> {
        let now = self.now();
        let open = self.open.as_mut()?;
        let before = (open.position(), open.clock_face());
        let error = open.keep_time(&mut self.store, now).err();
        if (open.position(), open.clock_face()) == before {
            return None;
        }
        Some(ClockEvent { view: self.view().ok()?, error })
    }

    /// If the clock cannot be saved now, its save of under a second ago stands.
    fn pause_quietly(&mut self) {
        let now = self.now();
        if let Some(open) = &mut self.open {
            open.pause(&mut self.store, now).ok();
        }
    }

    /// A match that cannot be read is set aside, so it is reported once.
    pub(super) fn load(&mut self, kind: &'static Kind) -> Result<Option<OpenMatch>> {
        let profile = self.profile_id()?;
        OpenMatch::load(self.store.read(), profile, kind).inspect_err(|error| {
            if *error == Error::MatchDamaged {
                log::warn!("set aside an unreadable {} match of profile {profile}", kind.name);
                self.store.write(|db| matches::set_aside(db, profile, kind.name)).ok();
            }
        })
    }

    /// A try at a challenge is known by its day or code, so no change of clock or zone gives another.
    pub(super) fn try_at(&self, kind: &Kind, settings: &Value) -> Result<Option<(i64, bool)>> {
        matches::first_with(self.store.read(), self.profile_id()?, kind.name, settings)
    }

    /// With when that kind was last played; the defaults if it never was.
    pub(super) fn last_settings(&self, kind: &Kind) -> Result<(Value, Option<i64>)> {
        let latest = matches::latest(self.store.read(), self.profile_id()?, kind.name)?;
        match latest.and_then(|(settings, played_at)| {
            Some(((kind.complete_settings)(&settings).ok()?, Some(self.calendar().believed(played_at))))
        }) {
            Some(last) => Ok(last),
            None => Ok(((kind.complete_settings)(&Value::Object(Default::default()))?, None)),
        }
    }
}
