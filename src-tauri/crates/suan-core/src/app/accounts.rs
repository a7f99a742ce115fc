use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Error, Profile, Result,
    profile::{Account, Name},
    recovery::{Salvage, offer},
    store::{Store, backups, file, notices, profiles, results},
};

/// What the login screen shows.
#[derive(Debug, Serialize, TS)]
pub struct Lobby {
    pub(crate) profiles: Vec<Profile>,
    pub(crate) unreadable: usize,
    /// What damage to the database cost, until someone has read it.
    pub(crate) salvage: Option<Salvage>,
    /// The day of a backup that is on offer.
    pub(crate) backup: Option<String>,
    /// How many games a new profile could take over from the guest.
    pub(crate) guest_games: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct SignedIn {
    pub profile: Profile,
    /// Shown this once. Only its hash is kept.
    pub(crate) recovery_code: Option<String>,
}

/// For a parent at a terminal, when password and recovery code are both lost. It mends and creates nothing.
pub fn remove_password(folder: &Path, name: &str, now_ms: i64) -> Result<()> {
    let name = Name::parse(name)?;
    let database = file::database_in(folder);
    if !database.metadata().is_ok_and(|file| file.len() > 0) {
        return Err(Error::StorageMissing);
    }
    file::open_checked(&database, false)?;
    // A wrong index would hide the profile, and a launch does not look that closely unless it is asked to.
    file::open_checked(&database, true).inspect_err(|_| file::suspect_damage(&database))?;
    Store::open(folder, now_ms)?.write(|db| {
        let mut account = profiles::by_name(db, &name)?.ok_or(Error::UnknownName)?;
        account.set_password("")?;
        profiles::save(db, &account)
    })
}

impl App {
    pub fn lobby(&mut self) -> Result<Lobby> {
        // A failure is logged, and the next visit tries again.
        self.age_deleted_profiles().ok();
        let db = self.store.read();
        let (found, guest) = (profiles::registered(db)?, profiles::by_name(db, &Name::GUEST)?);
        Ok(Lobby {
            profiles: found.rows.iter().map(Account::profile).collect(),
            unreadable: found.unreadable,
            salvage: notices::get(db, notices::SALVAGE)?,
            backup: offer::standing(&self.store)?.map(|copy| copy.day.to_string()),
            guest_games: guest.map_or(Ok(0), |guest| results::count_played(db, Some(guest.id)))?,
        })
    }

    fn age_deleted_profiles(&mut self) -> Result<()> {
        for before in profiles::registered(self.store.read())?.rows {
            let mut account = before.clone();
            account.count_day(self.calendar().today());
            if account.is_due_for_erasing() {
                backups::erase_from_copies(self.store.path(), account.id, account.created_at);
                self.store.write(|db| profiles::purge(db, account.id))?;
                self.store.scrub()?;
            } else if account != before {
                self.store.write(|db| profiles::save(db, &account))?;
            }
        }
        Ok(())
    }

    /// A guest who is logged in keeps every game and score.
    pub fn register(&mut self, name: &str, password: &str) -> Result<SignedIn> {
        self.make_profile(name, password, self.account().ok().filter(Account::is_guest))
    }

    /// Takes over the guest's games and scores, from the login screen.
    pub fn register_guest(&mut self, name: &str, password: &str) -> Result<SignedIn> {
        self.make_profile(name, password, profiles::by_name(self.store.read(), &Name::GUEST)?)
    }

    fn make_profile(&mut self, name: &str, password: &str, guest: Option<Account>) -> Result<SignedIn> {
        let name = self.free_name(name, None)?;
        let now = self.now().unix_ms;
        let (id, code) = self.store.write(|db| {
            let id = match &guest {
                Some(guest) => profiles::rename(db, guest.id, &name).map(|()| guest.id)?,
                None => profiles::insert(db, &name, now)?,
            };
            let mut account = profiles::by_id(db, id)?;
            let code = account.set_password(password)?;
            profiles::save(db, &account).map(|()| (id, code))
        })?;
        self.sign_in(id, code)
    }

    pub fn log_in(&mut self, name: &str, password: &str) -> Result<SignedIn> {
        let account = self.named(name)?;
        if account.deleted_at.is_some() {
            return Err(Error::ProfileDeleted);
        }
        self.change(account.id, |account, now| account.try_password(password, now), |_| Ok(None))
    }

    pub fn restore_profile(&mut self, name: &str, password: &str) -> Result<SignedIn> {
        let restore = |account: &mut Account| {
            account.deleted_at = None;
            Ok(None)
        };
        self.change(self.named(name)?.id, |account, now| account.try_password(password, now), restore)
    }

    /// Also restores the profile if it is deleted.
    pub fn reset_password(&mut self, name: &str, recovery_code: &str, password: &str) -> Result<SignedIn> {
        if password.is_empty() {
            return Err(Error::PasswordEmpty);
        }
        let reset = |account: &mut Account| {
            account.deleted_at = None;
            account.set_password(password)
        };
        self.change(self.named(name)?.id, |account, now| account.try_recovery_code(recovery_code, now), reset)
    }

    pub fn play_as_guest(&mut self) -> Result<SignedIn> {
        let now = self.now().unix_ms;
        let id = match profiles::by_name(self.store.read(), &Name::GUEST)? {
            Some(guest) => guest.id,
            None => self.store.write(|db| profiles::insert(db, &Name::GUEST, now))?,
        };
        self.sign_in(id, None)
    }

    pub fn log_out(&mut self) {
        self.leave_match();
        self.stop_studying();
        (self.profile, self.solver, self.review) = (None, None, None);
    }

    pub fn rename(&mut self, name: &str) -> Result<SignedIn> {
        let id = self.registered_id()?;
        let name = self.free_name(name, Some(id))?;
        self.store.write(|db| profiles::rename(db, id, &name))?;
        self.sign_in(id, None)
    }

    pub fn change_password(&mut self, old: &str, new: &str) -> Result<SignedIn> {
        self.change(
            self.registered_id()?,
            |account, now| account.try_password(old, now),
            |account| account.set_password(new),
        )
    }

    pub fn delete_profile(&mut self, password: &str) -> Result<()> {
        let (now, today) = (self.now().unix_ms, self.calendar().today());
        let delete = |account: &mut Account| {
            account.delete(now, today);
            Ok(None)
        };
        self.change(self.registered_id()?, |account, now| account.try_password(password, now), delete)?;
        self.log_out();
        Ok(())
    }

    /// Edits an account and signs in to it, if `prove` passes.
    fn change(
        &mut self,
        id: i64,
        prove: impl FnOnce(&mut Account, i64) -> Result<()>,
        edit: impl FnOnce(&mut Account) -> Result<Option<String>>,
    ) -> Result<SignedIn> {
        let recovery_code = self.amend(id, prove, edit)?;
        self.sign_in(id, recovery_code)
    }

    /// A wrong guess is counted.
    pub(super) fn amend(
        &mut self,
        id: i64,
        prove: impl FnOnce(&mut Account, i64) -> Result<()>,
        edit: impl FnOnce(&mut Account) -> Result<Option<String>>,
    ) -> Result<Option<String>> {
        let before = profiles::by_id(self.store.read(), id)?;
        let mut account = before.clone();
        let outcome = match prove(&mut account, self.now().unix_ms) {
            Ok(()) => Ok(edit(&mut account)?),
            Err(refusal) => Err(refusal),
        };
        if account != before {
            self.store.write(|db| profiles::save(db, &account))?;
        }
        outcome
    }

    pub(super) fn sign_in(&mut self, id: i64, recovery_code: Option<String>) -> Result<SignedIn> {
        let profile = profiles::by_id(self.store.read(), id)?.profile();
        if self.profile != Some(id) {
            self.log_out();
            self.profile = Some(id);
        }
        Ok(SignedIn { profile, recovery_code })
    }

    pub(super) fn account(&self) -> Result<Account> {
        profiles::by_id(self.store.read(), self.profile_id()?)
    }

    fn registered_id(&self) -> Result<i64> {
        let account = self.account()?;
        if account.is_guest() { Err(Error::NeedsProfile) } else { Ok(account.id) }
    }

    fn named(&self, name: &str) -> Result<Account> {
        profiles::by_name(self.store.read(), &Name::parse(name)?)?.ok_or(Error::UnknownName)
    }

    pub(super) fn free_name(&self, name: &str, owner: Option<i64>) -> Result<Name> {
        let name = Name::parse(name)?;
        match profiles::by_name(self.store.read(), &name)?.filter(|holder| Some(holder.id) != owner) {
            None => Ok(name),
            Some(Account { deleted_at: Some(_), .. }) => Err(Error::NameHeld),
            Some(_) => Err(Error::NameTaken),
        }
    }
}
