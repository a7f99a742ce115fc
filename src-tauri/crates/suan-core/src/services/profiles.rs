use std::path::Path;

use super::Core;
use super::recovery::{Salvage, offer};
use crate::model::*;
use crate::store::{Store, analyses, backups, file, notices, profiles, results};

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
    pub(crate) guest_analyses: usize,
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

impl Core {
    pub(crate) fn lobby(&self) -> Result<Lobby> {
        // A failure is logged, and the next visit tries again.
        self.age_deleted_profiles().ok();
        let db = self.store()?;
        let (found, guest) = (profiles::registered(&db)?, profiles::by_name(&db, &Name::GUEST)?);
        let guest = guest.map(|guest| guest.id);
        Ok(Lobby {
            profiles: found.rows.iter().map(Account::profile).collect(),
            unreadable: found.unreadable,
            salvage: notices::get(&db, notices::SALVAGE)?,
            backup: offer::pending(&db)?.map(|copy| copy.day.to_string()),
            guest_games: guest.map_or(Ok(0), |guest| results::count_played(&db, Some(guest)))?,
            guest_analyses: guest.map_or(Ok(0), |guest| analyses::ids(&db, guest).map(|ids| ids.len()))?,
        })
    }

    fn age_deleted_profiles(&self) -> Result<()> {
        let (_turn, mut store) = (self.accounts.lock(), self.store()?);
        for before in profiles::registered(&store)?.rows {
            let mut account = before.clone();
            account.count_day(self.calendar().today());
            if account.is_due_for_erasing() {
                backups::erase_from_copies(store.path(), account.id, account.created_at);
                store.write(|db| profiles::purge(db, account.id))?;
                store.scrub()?;
            } else if account != before {
                store.write(|db| profiles::save(db, &account))?;
            }
        }
        Ok(())
    }

    /// It takes over the guest's games, analyses and scores, if `takes_over` says so of the guest's id.
    pub(crate) fn make_profile(
        &self,
        name: &str,
        password: &str,
        takes_over: impl Fn(i64) -> bool,
    ) -> Result<SignedIn> {
        let (_turn, name, mut account) =
            (self.accounts.lock(), self.free_name(name, None)?, Account::default());
        let guest = self.guest_id()?.filter(|&guest| takes_over(guest));
        let recovery_code = account.set_password(password)?;
        self.store()?.write(|db| {
            let id = match guest {
                Some(id) => profiles::rename(db, id, &name).map(|()| id)?,
                None => profiles::insert(db, &name, self.now())?,
            };
            profiles::save(db, &Account { id, ..account })?;
            Ok(SignedIn { profile: profiles::by_id(db, id)?.profile(), recovery_code })
        })
    }

    fn guest_id(&self) -> Result<Option<i64>> {
        Ok(profiles::by_name(&*self.store()?, &Name::GUEST)?.map(|guest| guest.id))
    }

    pub(crate) fn guest(&self) -> Result<SignedIn> {
        let (_turn, known) = (self.accounts.lock(), self.guest_id()?);
        let insert = || self.store()?.write(|db| profiles::insert(db, &Name::GUEST, self.now()));
        self.signed_in(known.map_or_else(insert, Ok)?)
    }

    pub(crate) fn rename(&self, id: i64, name: &str) -> Result<SignedIn> {
        let (_turn, name) = (self.accounts.lock(), self.free_name(name, Some(id))?);
        self.store()?.write(|db| profiles::rename(db, id, &name))?;
        self.signed_in(id)
    }

    /// Stores what `change` does to an account. If it refuses, only a wrong guess is kept.
    /// It is given the time, and may answer with a new recovery code.
    pub(crate) fn amend(
        &self,
        id: i64,
        change: impl FnOnce(&mut Account, i64) -> Result<Option<String>>,
    ) -> Result<SignedIn> {
        let (_turn, before) = (self.accounts.lock(), self.account(id)?);
        let mut account = before.clone();
        let outcome = change(&mut account, self.now());
        if outcome.is_err() {
            let Account { wrong_guesses, guessed_at, .. } = account;
            account = Account { wrong_guesses, guessed_at, ..before.clone() };
        }
        if account != before {
            self.store()?.write(|db| profiles::save(db, &account))?;
        }
        Ok(SignedIn { recovery_code: outcome?, profile: account.profile() })
    }

    pub(crate) fn signed_in(&self, id: i64) -> Result<SignedIn> {
        Ok(SignedIn { profile: self.account(id)?.profile(), recovery_code: None })
    }

    pub(crate) fn account(&self, id: i64) -> Result<Account> {
        profiles::by_id(&*self.store()?, id)
    }

    pub(crate) fn named(&self, name: &str) -> Result<Account> {
        profiles::by_name(&*self.store()?, &Name::parse(name)?)?.ok_or(Error::UnknownName)
    }

    pub(crate) fn free_name(&self, name: &str, owner: Option<i64>) -> Result<Name> {
        let name = Name::parse(name)?;
        match profiles::by_name(&*self.store()?, &name)?.filter(|holder| Some(holder.id) != owner) {
            None => Ok(name),
            Some(Account { deleted_at: Some(_), .. }) => Err(Error::NameHeld),
            Some(_) => Err(Error::NameTaken),
        }
    }
}
