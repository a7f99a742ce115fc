//! The day's backup, and what is offered or told after a loss.

use super::recovery::offer;
use super::{Core, in_background};
use crate::model::*;
use crate::store::{backups, file, notices, rebuild};

/// A backup that failed is tried again after this long, because copying a large file is not free.
const RETRY_MS: i64 = 600_000;

#[derive(Default)]
pub(super) struct Backups {
    /// With when it was, on the monotonic clock.
    failure: Option<(i64, Error)>,
    has_reindexed: bool,
}

impl Core {
    /// Takes the day's backup, if it is due. Answers with why backups are failing, if they are.
    pub(crate) fn back_up(&self) -> Result<Option<Error>> {
        let (mut state, now, today) =
            (self.backups.lock(), self.clock.monotonic_ms(), self.calendar().today());
        let (path, has_games) =
            self.store().map(|db| (db.path().to_owned(), backups::has_had_profiles(&db)))?;
        let is_resting = state.failure.as_ref().is_some_and(|(at, _)| now - at < RETRY_MS);
        if has_games != Ok(false) && !is_resting && backups::latest_day(&path) != Some(today) {
            let mut outcome = in_background(|| backups::take(&path, today));
            if outcome == Err(Error::StorageDamaged)
                && !std::mem::replace(&mut state.has_reindexed, true)
                && self.store()?.write(rebuild::reindex).is_ok()
            {
                outcome = in_background(|| backups::take(&path, today));
            }
            if outcome == Err(Error::StorageDamaged) {
                file::suspect_damage(&path);
            }
            state.has_reindexed &= outcome.is_err();
            let failure = outcome.inspect_err(|error| log::warn!("no backup: {error:?}")).err();
            state.failure = failure.map(|error| (now, error));
            self.store()?.checkpoint_if_due();
        }
        Ok(state.failure.clone().map(|(_, error)| error))
    }

    /// The day of the latest copy.
    pub(crate) fn last_backup(&self) -> Result<Option<String>> {
        Ok(backups::latest_day(self.store()?.path()).map(|day| day.to_string()))
    }

    pub(crate) fn restore_backup(&self) -> Result<()> {
        let copy = offer::pending(&*self.store()?)?.ok_or(Error::NoBackup)?;
        self.log_out_everyone();
        offer::accept(&mut *self.store()?, &copy, self.catalogue)
    }

    pub(crate) fn decline_backup(&self) -> Result<()> {
        let store = self.store()?;
        offer::pending(&store)?.ok_or(Error::NoBackup)?.answer(store.path())
    }

    /// Someone has read what damage cost.
    pub(crate) fn dismiss_salvage(&self) -> Result<()> {
        self.store()?.write(|db| notices::clear(db, notices::SALVAGE))
    }
}
