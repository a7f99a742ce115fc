//! Taking a profile out, and bringing one in.

use std::collections::BTreeMap;

use super::jobs::Purpose;
use super::{Prompt, Session};
use crate::model::*;
use crate::services::profiles::SignedIn;
use crate::services::transfer::{self, Exported, Import, Merged, SheetWords};
use crate::store::profiles;

/// What the player must know to say where a file goes.
#[derive(Debug, Serialize, TS)]
pub struct ImportOffer {
    /// Empty for a guest.
    pub(crate) name: String,
    pub(crate) games: usize,
    pub(crate) analyses: usize,
    pub(crate) classes: usize,
    pub(crate) holder: Option<Holder>,
}

/// A profile here that the file may belong to.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Holder {
    pub name: String,
    /// It has some of the file's games or analyses, so it is the same person. Otherwise only the name is the same.
    pub has_its_games: bool,
    pub needs_password: bool,
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ImportTarget {
    New {
        name: String,
    },
    /// `keep` answers [`Error::TwoInProgress`], by mode.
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

impl Session {
    /// `None`, here and below, if the player closed the dialog.
    pub(crate) fn export_profile(&self, prompt: &Prompt) -> Result<Option<Exported>> {
        let player = self.leave_match().and(self.player())?;
        self.host.choose_file(prompt, Some("json"))?.map(|path| player.export(&path)).transpose()
    }

    pub(crate) fn export_scores(&self, prompt: &Prompt, words: &SheetWords) -> Result<bool> {
        let (player, path) = (self.player()?, self.host.choose_file(prompt, Some("xlsx"))?);
        path.map_or(Ok(false), |path| player.export_scores(words, &path).map(|()| true))
    }

    pub(crate) fn choose_import(&self, prompt: &Prompt) -> Result<Option<ImportOffer>> {
        let ticket = self.state.lock().jobs.restart(Purpose::Import);
        let Some(path) = self.host.choose_file(prompt, None)? else { return Ok(None) };
        self.offer_import(Import::read(&path, self.core.catalogue, ticket.cancelled())?).map(Some)
    }

    /// Holds the file until [`Self::import_into`] or [`Self::drop_import`].
    pub(crate) fn offer_import(&self, import: Import) -> Result<ImportOffer> {
        let holder = self.holder_of(&import)?.map(|(account, has_its_games)| Holder {
            needs_password: account.password_hash.is_some() && self.profile_id() != Some(account.id),
            name: account.name,
            has_its_games,
        });
        let name = Name::parse(&import.name).map(|name| name.as_str().to_owned()).unwrap_or_default();
        let offer = ImportOffer {
            name,
            games: import.count_played()?,
            analyses: import.count_analyses(),
            classes: import.count_classes(),
            holder,
        };
        self.state.lock().import = Some(import.into());
        Ok(offer)
    }

    /// Stops the reading or the storing of a file, and forgets it.
    pub(crate) fn drop_import(&self) -> Result<()> {
        let mut state = self.state.lock();
        state.jobs.cancel(&[Purpose::Import]);
        state.import = None;
        Ok(())
    }

    /// Stores all of the file or none of it, and logs in to the profile that got it.
    pub(crate) fn import_into(&self, target: &ImportTarget) -> Result<Imported> {
        let mut state = self.state.lock();
        let (import, ticket) = (state.import.clone().ok_or(Error::Stale)?, state.jobs.join(Purpose::Import));
        // The file may bring answers that an open room would not know of.
        state.make_way(|_| true)?;
        state.leave_match();
        state.jobs.cancel(&[Purpose::Findings]);
        drop(state);
        let (holder, new_name, keep) = match (target, self.holder_of(&import)?) {
            (ImportTarget::New { name }, None | Some((_, false))) => {
                (None, self.core.free_name(name, None)?, None)
            }
            (ImportTarget::Holder { password, keep }, Some((Account { id, .. }, _))) => {
                if self.profile_id() != Some(id) {
                    self.core.amend(id, |account, now| account.try_password(password, now).map(|()| None))?;
                    // The file may change a match that another session has open.
                    self.core.logins.lock().remove(&id).into_iter().for_each(|log_out| log_out());
                }
                (Some(id), Name::GUEST, Some(keep))
            }
            _ => return Err(Error::Stale),
        };
        let keep = |conflict: &Conflict| keep?.get(&conflict.here.mode).copied();
        let (id, merged) = self.core.store()?.write(|db| {
            let id = holder.map_or_else(|| profiles::insert(db, &new_name, self.core.now()), Ok)?;
            profiles::undelete(db, id)?;
            Ok((id, transfer::merge(db, id, &import, keep, ticket.cancelled())?))
        })?;
        self.state.lock().import = None;
        Ok(Imported { signed_in: self.enter(self.core.signed_in(id)?), merged })
    }

    /// With whether it has any of the file's games.
    fn holder_of(&self, import: &Import) -> Result<Option<(Account, bool)>> {
        let db = &*self.core.store()?;
        if let Some(id) = transfer::holder(db, import)? {
            return Ok(Some((profiles::by_id(db, id)?, true)));
        }
        let namesake = Name::parse(&import.name).map_or(Ok(None), |name| profiles::by_name(db, &name))?;
        Ok(namesake.map(|account| (account, false)))
    }
}
