//! Taking a profile out, and bringing one in.

use std::{collections::BTreeMap, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    App, Error, Export, Import, Keep, Result, Sheet, SheetWords, SignedIn,
    profile::{Account, Name},
    store::profiles,
    transfer::{self, Merged},
};

/// What the player must know to say where a file goes.
#[derive(Debug, Serialize, TS)]
pub struct ImportOffer {
    /// Empty for a guest.
    pub(crate) name: String,
    pub(crate) games: usize,
    pub(crate) holder: Option<Holder>,
}

/// A profile here that the file may belong to.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Holder {
    pub name: String,
    /// It has some of the file's games, so it is the same person. Otherwise only the name is the same.
    pub has_its_games: bool,
    pub needs_password: bool,
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ImportTarget {
    New {
        name: String,
    },
    /// `keep` answers [`Error::TwoInProgress`], by kind of match.
    Holder {
        password: String,
        keep: BTreeMap<String, Keep>,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct Imported {
    pub(crate) signed_in: SignedIn,
    pub(crate) merged: Merged,
}

impl App {
    pub fn export(&mut self) -> Result<Export> {
        self.leave_match();
        Ok(Export { database: self.store.path().to_owned(), profile: self.profile_id()? })
    }

    pub fn score_sheet(&self, words: &SheetWords) -> Result<Sheet> {
        Sheet::new(self.store.read(), self.store.path(), self.profile_id()?, words, &self.calendar())
    }

    /// Holds the file until [`Self::import`] or [`Self::drop_import`].
    pub fn offer_import(&mut self, import: Import) -> Result<ImportOffer> {
        let holder = self.holder_of(&import)?.map(|(account, has_its_games)| Holder {
            needs_password: account.password_hash.is_some() && self.profile != Some(account.id),
            name: account.name,
            has_its_games,
        });
        let name = Name::parse(&import.name).map(|name| name.as_str().to_owned()).unwrap_or_default();
        let offer = ImportOffer { name, games: import.count_played()?, holder };
        self.import = Some(import.into());
        Ok(offer)
    }

    pub fn drop_import(&mut self) {
        self.import = None;
    }

    /// Stores all of the file or none of it, and logs in to the profile that got it.
    pub fn import(&mut self, target: &ImportTarget, cancelled: &AtomicBool) -> Result<Imported> {
        let (import, now) = (self.import.clone().ok_or(Error::NotNow)?, self.now().unix_ms);
        let (holder, new_name) = match (target, self.holder_of(&import)?) {
            (ImportTarget::New { name }, None | Some((_, false))) => (None, self.free_name(name, None)?),
            (ImportTarget::Holder { password, .. }, Some((account, _))) => {
                if self.profile != Some(account.id) {
                    self.amend(account.id, |account, now| account.try_password(password, now), |_| Ok(None))?;
                }
                (Some(account.id), Name::GUEST)
            }
            _ => return Err(Error::NotNow),
        };
        let keep = |contest: &transfer::Contest| match target {
            ImportTarget::Holder { keep, .. } => keep.get(contest.kind).copied(),
            ImportTarget::New { .. } => None,
        };
        self.leave_match();
        self.stop_studying();
        let (id, merged) = self.store.write(|db| {
            let id = holder.map_or_else(|| profiles::insert(db, &new_name, now), Ok)?;
            profiles::undelete(db, id)?;
            Ok((id, transfer::merge(db, id, &import, keep, cancelled)?))
        })?;
        self.import = None;
        Ok(Imported { signed_in: self.sign_in(id, None)?, merged })
    }

    /// With whether it has any of the file's games.
    fn holder_of(&self, import: &Import) -> Result<Option<(Account, bool)>> {
        let db = self.store.read();
        if let Some(id) = transfer::holder(db, import)? {
            return Ok(Some((profiles::by_id(db, id)?, true)));
        }
        let namesake = Name::parse(&import.name).map_or(Ok(None), |name| profiles::by_name(db, &name))?;
        Ok(namesake.map(|account| (account, false)))
    }
}
