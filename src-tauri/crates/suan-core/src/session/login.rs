//! Who the session belongs to.

use std::sync::Arc;

use super::jobs::Purpose;
use super::{LoadedPreferences, Preferences, Session, SessionState};
use crate::model::*;
use crate::services::Player;
use crate::services::profiles::SignedIn;

impl Session {
    /// A guest who is logged in keeps every game and score.
    pub(crate) fn register(&self, name: &str, password: &str) -> Result<SignedIn> {
        let own = self.profile_id();
        Ok(self.enter(self.core.make_profile(name, password, |guest| own == Some(guest))?))
    }

    /// Takes over the guest's games and scores, from the login screen.
    pub(crate) fn register_guest(&self, name: &str, password: &str) -> Result<SignedIn> {
        Ok(self.enter(self.core.make_profile(name, password, |_| true)?))
    }

    pub(crate) fn play_as_guest(&self) -> Result<SignedIn> {
        Ok(self.enter(self.core.guest()?))
    }

    pub(crate) fn log_in(&self, name: &str, password: &str) -> Result<SignedIn> {
        let check = |account: &mut Account, now| match account.deleted_at {
            Some(_) => Err(Error::ProfileDeleted),
            None => account.try_password(password, now).map(|()| None),
        };
        Ok(self.enter(self.core.amend(self.core.named(name)?.id, check)?))
    }

    pub(crate) fn restore_profile(&self, name: &str, password: &str) -> Result<SignedIn> {
        Ok(self.enter(self.core.amend(self.core.named(name)?.id, |account, now| {
            account.deleted_at = None;
            account.try_password(password, now).map(|()| None)
        })?))
    }

    /// Also restores the profile if it is deleted.
    pub(crate) fn reset_password(&self, name: &str, recovery_code: &str, password: &str) -> Result<SignedIn> {
        if password.is_empty() {
            return Err(Error::PasswordEmpty);
        }
        Ok(self.enter(self.core.amend(self.core.named(name)?.id, |account, now| {
            account.deleted_at = None;
            account.try_recovery_code(recovery_code, now).and_then(|()| account.set_password(password))
        })?))
    }

    pub(crate) fn rename(&self, name: &str) -> Result<SignedIn> {
        self.core.rename(self.registered_id()?, name)
    }

    pub(crate) fn change_password(&self, old: &str, chosen: &str) -> Result<SignedIn> {
        self.core.amend(self.registered_id()?, |account, now| {
            account.try_password(old, now).and_then(|()| account.set_password(chosen))
        })
    }

    pub(crate) fn delete_profile(&self, password: &str) -> Result<()> {
        self.core.amend(self.registered_id()?, |account, now| {
            account.delete(now, self.core.calendar().today());
            account.try_password(password, now).map(|()| None)
        })?;
        self.log_out()
    }

    pub(crate) fn log_out(&self) -> Result<()> {
        self.state.lock().log_out();
        Ok(())
    }

    pub(crate) fn load_preferences(&self) -> Result<LoadedPreferences> {
        self.host.load_preferences(self.profile_id())
    }

    pub(crate) fn save_preferences(&self, preferences: &Preferences) -> Result<()> {
        self.host.save_preferences(self.profile_id(), *preferences)
    }

    /// A profile is in one session at a time, so that no match is open twice. The latest login has it.
    pub(super) fn enter(&self, signed_in: SignedIn) -> SignedIn {
        let (id, mut logins, own) =
            (signed_in.profile.id, self.core.logins.lock(), Arc::downgrade(&self.state));
        if self.profile_id() == Some(id) {
            return signed_in;
        }
        let log_out = move || {
            if let Some(mut state) = own.upgrade().map(|state| state.lock_arc())
                && state.player().is_ok_and(|player| player.id == id)
            {
                state.log_out();
            }
        };
        logins.insert(id, Box::new(log_out)).into_iter().for_each(|log_out_earlier| log_out_earlier());
        let mut state = self.state.lock();
        state.log_out();
        state.player = Some(Player { core: self.core.clone(), id });
        signed_in
    }

    pub(crate) fn profile_id(&self) -> Option<i64> {
        self.player().ok().map(|player| player.id)
    }

    fn registered_id(&self) -> Result<i64> {
        let account = self.core.account(self.player()?.id)?;
        if account.is_guest() { Err(Error::NeedsProfile) } else { Ok(account.id) }
    }
}

impl SessionState {
    fn log_out(&mut self) {
        self.leave_match();
        self.close_review();
        self.jobs.cancel(&[Purpose::Findings]);
        (self.player, self.records, self.room, self.tools) = Default::default();
    }
}
