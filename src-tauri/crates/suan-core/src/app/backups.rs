//! The day's backup, and what is offered or told after a loss.

use crate::{
    App, Backup, Error, Result,
    recovery::offer,
    store::{backups, notices},
};

/// A backup that failed is tried again after this long, because copying a large file is not free.
const RETRY_MS: i64 = 600_000;

/// How today's backup is going.
#[derive(Default)]
pub(super) struct Backups {
    /// On the monotonic clock, while one is being taken or after one has failed.
    begun_at: Option<i64>,
    failure: Option<Error>,
    has_reindexed: bool,
}

impl App {
    /// Today's copy, if it is still to be taken. Tell [`Self::finish_backup`] how it went.
    pub fn due_backup(&mut self) -> Option<Backup> {
        let now = self.clock.monotonic_ms();
        let has_games = backups::has_had_profiles(self.store.read()).unwrap_or(true);
        if !has_games || self.backups.begun_at.is_some_and(|begun_at| now - begun_at < RETRY_MS) {
            return None;
        }
        Backup::if_due(self.store.path(), self.calendar().today())
            .inspect(|_| self.backups.begun_at = Some(now))
    }

    /// Answers with the backup to take again, if it met damage that has now been repaired.
    pub fn finish_backup(&mut self, outcome: Result<()>) -> Option<Backup> {
        self.store.checkpoint_if_due();
        let Err(error) = outcome else {
            self.backups = Backups::default();
            return None;
        };
        log::warn!("no backup: {error:?}");
        if error == Error::StorageDamaged {
            let is_first = !std::mem::replace(&mut self.backups.has_reindexed, true);
            if is_first && self.store.write(|db| Ok(db.execute_batch("REINDEX")?)).is_ok() {
                return Backup::if_due(self.store.path(), self.calendar().today());
            }
            self.store.suspect_damage();
        }
        self.backups.failure = Some(error);
        None
    }

    /// Why the latest backup failed, if it did.
    pub fn backup_failure(&self) -> Option<Error> {
        self.backups.failure.clone()
    }

    /// The day of the latest copy.
    pub fn last_backup(&self) -> Result<Option<String>> {
        Ok(backups::latest_day(self.store.path()).map(|day| day.to_string()))
    }

    pub fn restore_backup(&mut self) -> Result<()> {
        self.log_out();
        offer::accept(&mut self.store)
    }

    pub fn decline_backup(&mut self) -> Result<()> {
        offer::decline(&self.store)
    }

    /// Someone has read what damage cost.
    pub fn dismiss_salvage(&mut self) -> Result<()> {
        self.store.write(|db| notices::clear(db, notices::SALVAGE))
    }
}
